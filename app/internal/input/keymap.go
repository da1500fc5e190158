// Package input turns a player's own keys and gamepad into those that screens and
// games know, before anything is recorded. A game always gets an action's default
// key, such as Space for Fire. The player's own choice is settings.Keys.
package input

import (
	"runtime"
	"slices"

	"missile-command/app/internal/settings"
	"missile-command/kit/controls"
	"missile-command/scene"
)

// Keymap maps between the player's keys and the default ones, which stand for the actions.
type Keymap struct {
	Settings *settings.Settings
	// Printed, if set, returns what is printed on a key in the player's layout.
	Printed func(key scene.Key) scene.Key
}

// Translate returns the default key or button for the action that the player has on key.
func (k *Keymap) Translate(key scene.Key) scene.Key {
	return k.swapButtons(remapKey(key, k.Settings.Keys, settings.Defaults().Keys))
}

// Name returns what the player calls the key that has a default key's action. It is a controls.Names.
func (k *Keymap) Name(key scene.Key) string {
	if runtime.GOOS == "darwin" && (key == scene.KeyF3 || key == scene.KeyF11) { // which belong to the system there
		return "Cmd+" + k.Label(map[scene.Key]scene.Key{scene.KeyF3: "i", scene.KeyF11: "f"}[key])
	}
	return k.Label(remapKey(k.swapButtons(key), settings.Defaults().Keys, k.Settings.Keys))
}

// Label returns what is printed on a key.
func (k *Keymap) Label(key scene.Key) string {
	if k.Printed != nil {
		key = k.Printed(key)
	}
	return controls.Names(nil).Of(key)
}

// remapKey replaces each key of from with the one in its place in to. A key of
// to that is left over stands for one of from, so no shortcut is ever lost.
func remapKey(key scene.Key, from, to settings.Keys) scene.Key {
	if action := slices.Index(from[:], key); action >= 0 {
		return to[action]
	}
	for range to { // the chain is never longer
		if action := slices.Index(to[:], key); action >= 0 {
			key = from[action]
		}
	}
	return key
}

func (k *Keymap) swapButtons(key scene.Key) scene.Key {
	switch {
	case k.Settings.SwapButtons && key == scene.MouseLeft:
		return scene.MouseRight
	case k.Settings.SwapButtons && key == scene.MouseRight:
		return scene.MouseLeft
	default:
		return key
	}
}
