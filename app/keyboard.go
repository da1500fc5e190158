package app

import (
	"missile-command/kit/controls"
	"missile-command/scene"
)

// names returns what this player calls the keys and the mouse buttons.
func (a *App) names() controls.Names {
	return func(key scene.Key) string { return controls.Names(nil).Of(a.swapped(key)) }
}

// swapped returns the other mouse button, if the settings swap them.
func (a *App) swapped(key scene.Key) scene.Key {
	switch {
	case a.settings.SwapButtons && key == scene.MouseLeft:
		return scene.MouseRight
	case a.settings.SwapButtons && key == scene.MouseRight:
		return scene.MouseLeft
	default:
		return key
	}
}
