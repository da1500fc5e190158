package play

import "missile-command/scene"

// Assistant stands between a person and a game, before the recording. So it can
// add a comfort, such as ignoring a double click, and old replays stay right.
// It is used only while a person plays.
type Assistant interface {
	// Translate returns the events that the game gets in place of the person's.
	Translate(event scene.Event) []scene.Event
	// A Pilot's Next lets it send an event of its own before a tick.
	Pilot
	// Draw draws over the game.
	scene.Drawable
}
