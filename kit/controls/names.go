package controls

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"missile-command/scene"
)

// Names says what this player's keyboard calls the key that sends a given key
// to a game. That depends on the layout and the settings. The nil value gives
// the names of an English keyboard.
type Names func(key scene.Key) string

// Of returns the name to show for a key or a mouse button.
func (n Names) Of(key scene.Key) string {
	switch {
	case n != nil:
		return n(key)
	case key == scene.MouseLeft:
		return "Left button"
	case key == scene.MouseRight:
		return "Right button"
	case key == "":
		return ""
	}
	letters := []rune(string(key))
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}

var placeholder = regexp.MustCompile(`\{[^{} ]+\}`)

// Fill returns text with a name in place of each key in braces, as in
// "{r} rotates" or "{space} fires". "{wasd}" stands for the four steering keys.
func (n Names) Fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		if found != "{wasd}" {
			return n.Of(scene.Key(strings.Trim(found, "{}")))
		}
		names := []string{n.Of("w"), n.Of("a"), n.Of("s"), n.Of("d")}
		if short := strings.Join(names, ""); utf8.RuneCountInString(short) == len(names) {
			return short
		}
		return strings.Join(names, " ")
	})
}
