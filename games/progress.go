package games

import "missile-command/play"

// withProgress adds hooks.Saved to the effects of a game whose save leaves nothing out.
type withProgress struct {
	play.Effects
	progress func() string
}

func (w withProgress) Progress() string { return w.progress() }

func (withProgress) Unsaved() string { return "" }
