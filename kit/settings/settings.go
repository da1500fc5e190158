// Package settings keeps the player's preferences between runs.
package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"missile-command/internal/textfile"
)

const version = 1

// MaxVolume is full loudness.
const MaxVolume = 100

// Settings are the preferences. None of them changes a game's outcome.
type Settings struct {
	Volume      int
	Fullscreen  bool
	Calm        bool // reduced motion and flashes
	SwapButtons bool
}

// Defaults returns the settings of a first run.
func Defaults() Settings {
	return Settings{Volume: 80}
}

// OnOff words a switch as the file and the menu do.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (s Settings) format() []byte {
	return fmt.Appendf(nil, "version = %d\nvolume = %d\nfullscreen = %s\nreduced-motion = %s\nswap-buttons = %s\n",
		version, s.Volume, OnOff(s.Fullscreen), OnOff(s.Calm), OnOff(s.SwapButtons))
}

// parse reads a settings file. A setting that is left out has its default.
func parse(data []byte) (Settings, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return Defaults(), err
	}
	settings, versioned := Defaults(), false
	for number, line := range textfile.Lines(text) {
		line, _, _ = strings.Cut(strings.ToLower(line), "#")
		if line == "" {
			continue
		}
		key, value, _ := strings.Cut(line, "=")
		key, value = strings.TrimSpace(key), strings.Trim(value, " \t\u00A0\"'")
		if err := settings.set(key, value); err != nil {
			return Defaults(), fmt.Errorf("line %d: %w", number, err)
		}
		versioned = versioned || key == "version"
	}
	if !versioned {
		return Defaults(), errors.New("it has no version line")
	}
	return settings, nil
}

func (s *Settings) set(key, value string) (err error) {
	switch key {
	case "version":
		if value != strconv.Itoa(version) {
			return fmt.Errorf("version %.20q is not one that this program knows", value)
		}
	case "volume":
		if s.Volume, err = strconv.Atoi(value); err != nil || s.Volume < 0 || s.Volume > MaxVolume {
			return fmt.Errorf("the volume must be from 0 to %d", MaxVolume)
		}
	case "fullscreen":
		s.Fullscreen, err = parseSwitch(value)
	case "reduced-motion":
		s.Calm, err = parseSwitch(value)
	case "swap-buttons":
		s.SwapButtons, err = parseSwitch(value)
	default:
		return fmt.Errorf("%.20q is not a setting", key)
	}
	return err
}

func parseSwitch(value string) (bool, error) {
	on := slices.Contains([]string{"on", "true", "yes", "1"}, value)
	if !on && !slices.Contains([]string{"off", "false", "no", "0"}, value) {
		return false, fmt.Errorf("%.20q is neither on nor off", value)
	}
	return on, nil
}
