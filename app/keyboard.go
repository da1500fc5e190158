package app

import (
	"runtime"
	"slices"

	"missile-command/kit/controls"
	"missile-command/kit/settings"
	"missile-command/menu"
	"missile-command/scene"
)

// This file turns the player's keys into those that screens and games know,
// before anything is recorded.

// translated returns the key or the mouse button that the settings make of key.
func (a *App) translated(key scene.Key) scene.Key {
	if _, choosing := a.screen.(*keyPrompt); choosing || a.isTyping() && key != scene.MouseLeft && key != scene.MouseRight {
		return key
	}
	return a.swapped(rebound(key, a.settings.Keys, settings.Defaults().Keys))
}

// names returns what this player calls the keys and the mouse buttons.
func (a *App) names() controls.Names {
	return func(key scene.Key) string {
		if runtime.GOOS == "darwin" && (key == scene.KeyF3 || key == scene.KeyF11) { // which belong to the system there
			return "Cmd+" + a.label(map[scene.Key]scene.Key{scene.KeyF3: "i", scene.KeyF11: "f"}[key])
		}
		return a.label(rebound(a.swapped(key), settings.Defaults().Keys, a.settings.Keys))
	}
}

// label returns what is printed on a key.
func (a *App) label(key scene.Key) string {
	if a.device != nil {
		key = a.device.KeyLabel(key)
	}
	return controls.Names(nil).Of(key)
}

// rebound replaces each key of from with the one in its place in to. A key of
// to that is left over stands for one of from, so no shortcut is ever lost.
func rebound(key scene.Key, from, to settings.Keys) scene.Key {
	if action := slices.Index(from[:], key); action >= 0 {
		return to[action]
	}
	for slices.Contains(to[:], key) {
		key = from[slices.Index(to[:], key)]
	}
	return key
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

func (a *App) isTyping() bool {
	gameOver, ok := a.screen.(*menu.GameOver)
	return ok && gameOver.Typing()
}

// handleShortcut reports whether event is one that means the same on every screen.
func (a *App) handleShortcut(event scene.Event) bool {
	_, choosing := a.screen.(*keyPrompt)
	switch {
	case event.Kind == scene.Notice:
		a.notify(event.Text)
	case event.Presses(scene.KeyF3, scene.PadBack):
		a.inspector.Visible = !a.inspector.Visible
	case event.Presses(scene.KeyF11):
		on := !a.settings.Fullscreen
		a.settings.Change(func(s *settings.Settings) { s.Fullscreen = on })
	case event.Presses("m") && !choosing && !a.isTyping():
		a.muted = !a.muted
		a.show("Sound " + settings.OnOff(!a.muted))
	default:
		return false
	}
	a.updateDevice()
	return true
}
