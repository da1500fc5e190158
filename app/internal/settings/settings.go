// Package settings keeps the player's preferences between runs.
package settings

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"missile-command/play"
	"missile-command/scene"
)

// MaxVolume is full loudness.
const MaxVolume = 100

// Settings are the preferences. The keys and the swapped buttons are applied before
// input is recorded, so a replay is the same under any settings.
type Settings struct {
	Volume      int // of the effects
	MusicVolume int
	Fullscreen  bool
	Calm        bool // reduced motion and flashes
	SwapButtons bool
	Keys        Keys
	Window      image.Rectangle // where it last stood; empty if that is not known
	Maximized   bool
	Difficulty  play.Difficulty // the one last chosen
	LastName    string          // the one last given to a high score
	// Switches are the games' own, as far as they have been set: "guide:off slow-time:on".
	Switches string
}

// Switch reports whether one of the games' switches is on.
func (s Settings) Switch(name string, byDefault bool) bool {
	changed := slices.Contains(strings.Fields(s.Switches), name+":"+OnOff(!byDefault))
	return byDefault != changed
}

// SetSwitch sets one of the games' switches.
func (s *Settings) SetSwitch(name string, on bool) {
	others := slices.DeleteFunc(strings.Fields(s.Switches), func(word string) bool { return strings.HasPrefix(word, name+":") })
	s.Switches = strings.Join(append(others, name+":"+OnOff(on)), " ")
}

// Keys are the player's keys for up, down, left, right, fire and pause, in that
// order. No two are the same.
type Keys [6]scene.Key

// Defaults returns the settings of a first run. Its keys are also the names by which games and
// help texts know the actions, so they must stay. To fire with X, use Settings in the menu, or [Keys.Bind].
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
// key gets this one's old key. Only a character, Space, Tab, Backspace, Shift or Ctrl will do.
func (k *Keys) Bind(action int, key scene.Key) error {
	isCharacter := len(key) == 1 && key[0] > ' ' && key[0] <= '~'
	if !isCharacter && !slices.Contains([]scene.Key{scene.KeySpace, scene.KeyTab, scene.KeyBackspace, scene.KeyShift, scene.KeyCtrl}, key) {
		return fmt.Errorf("%.20q is not a character, nor space, tab, backspace, shift or ctrl", key)
	}
	if other := slices.Index(k[:], key); other >= 0 {
		k[other] = k[action]
	}
	k[action] = key
	return nil
}
