package settings

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"missile-command/internal/textfile"
	"missile-command/scene"
)

// Version 1 had only the volume and three switches. Version 2 lacked the difficulty,
// the maximised window, and Shift and Ctrl as keys.
const version = 3

func keyNames() []string {
	return []string{"key-up", "key-down", "key-left", "key-right", "key-fire", "key-pause"}
}

func (s Settings) format() []byte {
	file := fmt.Appendf(nil, "version = %d\nvolume = %d\nmusic-volume = %d\nfullscreen = %s\nreduced-motion = %s\nswap-buttons = %s\n",
		version, s.Volume, s.MusicVolume, OnOff(s.Fullscreen), OnOff(s.Calm), OnOff(s.SwapButtons))
	for action, name := range keyNames() {
		file = fmt.Appendf(file, "%s = %q\n", name, s.Keys[action])
	}
	file = fmt.Appendf(file, "game-switches = %q\ndifficulty = %s\nmaximized = %s\n",
		s.Switches, s.Difficulty, OnOff(s.Maximized))
	return fmt.Appendf(file, "window = %d %d %d %d\nlast-name = %q\n", s.Window.Min.X, s.Window.Min.Y, s.Window.Dx(), s.Window.Dy(), s.LastName)
}

// parse reads a settings file. A setting that is left out has its default.
func parse(data []byte) (Settings, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return Defaults(), err
	}
	settings, found := Defaults(), 0
	for number, line := range textfile.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		key, value, _ := strings.Cut(line, "=")
		key = strings.ToLower(strings.TrimSpace(key))
		if err := settings.set(key, valueOf(value)); err != nil {
			return Defaults(), fmt.Errorf("line %d: %w", number, err)
		}
		if key == "version" {
			found, _ = strconv.Atoi(strings.TrimSpace(valueOf(value))) // set has checked it
		}
	}
	switch found {
	case 0:
		return Defaults(), errors.New("it has no version line")
	case 1: // its one volume was for all sound, so a quiet game stays quiet
		settings.MusicVolume = min(settings.MusicVolume, settings.Volume)
	}
	return settings, nil
}

// valueOf drops quotes and a comment. Between double quotes, "#" starts none.
func valueOf(text string) string {
	if quoted, err := strconv.QuotedPrefix(strings.TrimSpace(text)); err == nil {
		value, _ := strconv.Unquote(quoted) // it has just been checked
		return value
	}
	text, _, _ = strings.Cut(text, "#")
	return strings.Trim(text, " \t\u00A0\"'")
}

func (s *Settings) set(key, text string) (err error) {
	value := strings.ToLower(strings.TrimSpace(text))
	switch key {
	case "version":
		if found, _ := strconv.Atoi(value); found < 1 || found > version {
			return fmt.Errorf("version %.20q is not one that this program knows", value)
		}
	case "volume":
		s.Volume, err = parseVolume(value)
	case "music-volume":
		s.MusicVolume, err = parseVolume(value)
	case "fullscreen":
		s.Fullscreen, err = parseSwitch(value)
	case "reduced-motion":
		s.Calm, err = parseSwitch(value)
	case "swap-buttons":
		s.SwapButtons, err = parseSwitch(value)
	case "window":
		s.Window, err = parsePlace(value)
	case "maximized":
		s.Maximized, err = parseSwitch(value)
	case "difficulty":
		err = s.Difficulty.UnmarshalText([]byte(value))
	case "game-switches":
		err = s.setSwitches(value)
	case "last-name":
		s.LastName = text
	default:
		if action := slices.Index(keyNames(), key); action >= 0 {
			return s.Keys.Bind(action, scene.Key(value))
		}
		return fmt.Errorf("%.20q is not a setting", key)
	}
	return err
}

func (s *Settings) setSwitches(value string) error {
	for word := range strings.FieldsSeq(value) {
		name, state, _ := strings.Cut(word, ":")
		on, err := parseSwitch(state)
		if err != nil {
			return fmt.Errorf("%.30q must end with :on or :off", word)
		}
		s.SetSwitch(name, on)
	}
	return nil
}

func parseVolume(value string) (int, error) {
	volume, err := strconv.Atoi(value)
	if err != nil || volume < 0 || volume > MaxVolume {
		return 0, fmt.Errorf("the volume must be from 0 to %d", MaxVolume)
	}
	return volume, nil
}

func parseSwitch(value string) (bool, error) {
	on := slices.Contains([]string{"on", "true", "yes", "1"}, value)
	if !on && !slices.Contains([]string{"off", "false", "no", "0"}, value) {
		return false, fmt.Errorf("%.20q is neither on nor off", value)
	}
	return on, nil
}

func parsePlace(value string) (image.Rectangle, error) {
	var x, y, width, height int16
	if _, err := fmt.Sscanf(value, "%d %d %d %d", &x, &y, &width, &height); err != nil || min(width, height) < 0 {
		return image.Rectangle{}, errors.New("the window needs four whole numbers: x, y, width and height")
	}
	return image.Rect(0, 0, int(width), int(height)).Add(image.Pt(int(x), int(y))), nil
}
