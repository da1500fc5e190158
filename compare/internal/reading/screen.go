package reading

import (
	"regexp"
	"strings"
	"unicode"

	"missile-command/compare/cpp"
)

var (
	fixedStyle = regexp.MustCompile(`(^|::)(Style::(Close|Titlebar|None|Fullscreen)|sf::State::Fullscreen)$`)
	freeStyle  = regexp.MustCompile(`(^|::)Style::(Resize|Default)$`)
	// An escape, or a place for a value in a format.
	gapInText = regexp.MustCompile(`\\.|%[-\d.]*l*[a-z]|\{[^{}]*\}`)
)

// HasFixedSize reports whether the window is made so that it cannot be resized.
func (c Code) HasFixedSize() bool { return c.Has(fixedStyle) && !c.Has(freeStyle) }

// PlaceOfText returns the string literal that best explains a text on the screen: "Lives: " for "Lives: 3".
// It must give at least half of the text's letters.
func (c Code) PlaceOfText(shown string) (best cpp.Place, found bool) {
	most, fewestUnseen := 0, 0
	for _, file := range c.Files {
		for _, literal := range file.Literals {
			seen, unseen := 0, 0
			for _, piece := range gapInText.Split(literal.Text, -1) {
				if strings.Contains(shown, strings.TrimSpace(piece)) {
					seen += countLetters(piece)
				} else {
					unseen += countLetters(piece)
				}
			}
			if seen > most || seen == most && unseen < fewestUnseen {
				best, most, fewestUnseen = literal.Place, seen, unseen
			}
		}
	}
	if most == 0 || 2*most < countLetters(shown) {
		return cpp.Place{}, false
	}
	return best, true
}

func countLetters(text string) (count int) {
	for _, letter := range text {
		if unicode.IsLetter(letter) {
			count++
		}
	}
	return count
}
