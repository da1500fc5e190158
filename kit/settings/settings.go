// Package settings keeps the player's preferences between runs.
package settings

import (
	"fmt"
	"image"
	"slices"

	"missile-command/scene"
)

// MaxVolume is full loudness.
const MaxVolume = 100

// Settings are the preferences. None of them changes what an input does to a game.
type Settings struct {
	Volume      int // of the effects
	MusicVolume int
	Fullscreen  bool
	Calm        bool // reduced motion and flashes
	SwapButtons bool
	Keys        Keys
	Window      image.Rectangle // where it last stood; empty if that is not known
	LastName    string          // the one last given to a high score
}

// Keys are the player's keys for up, down, left, right, fire and pause, in that
// order. No two are the same.
type Keys [6]scene.Key

// Defaults returns the settings of a first run.
func Defaults() Settings {
	return Settings{Volume: 80, MusicVolume: 60, Keys: Keys{"w", "s", "a", "d", scene.KeySpace, "p"}}
}

// OnOff words a switch as the file and the menu do.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Bind gives an action, counted from 0, another key. An action that had that
// key gets this one's old key. Only a character, Space, Tab or Backspace will do.
func (k *Keys) Bind(action int, key scene.Key) error {
	isCharacter := len(key) == 1 && key[0] > ' ' && key[0] <= '~'
	if !isCharacter && key != scene.KeySpace && key != scene.KeyTab && key != scene.KeyBackspace {
		return fmt.Errorf("%.20q is not a character, nor space, tab or backspace", key)
	}
	if other := slices.Index(k[:], key); other >= 0 {
		k[other] = k[action]
	}
	k[action] = key
	return nil
}
