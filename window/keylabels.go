package window

import (
	"strings"
	"unicode"

	"missile-command/scene"
)

// KeyLabel returns what is printed on the player's key that sends a character.
// It returns any other key as it is, and so a letter that the fonts lack.
func (w *RenderWindow) KeyLabel(key scene.Key) scene.Key {
	if key == extraKey && canShow(w.keyboard.typedByExtraKey) {
		return scene.Key(w.keyboard.typedByExtraKey)
	}
	if len(key) != 1 || unicode.IsDigit(rune(key[0])) || w.keyboard.placeOf(key[0]) < 0 {
		return key
	}
	place := w.keyboard.placeOf(key[0])
	if printed := w.keyboard.printedAt(place); canShow(printed) {
		return scene.Key(printed)
	}
	return scene.Key(englishKeys[place : place+1])
}

func canShow(letter rune) bool {
	return unicode.IsGraphic(letter) && unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
}

// printedAt corrects SDL, which reports an accent's key as the English one in its place.
// The key to the right of 0 tells which layout it is.
func (k *keyboard) printedAt(place int) rune {
	accentsByLayout := map[rune]map[rune]rune{
		'ß': {'=': '´', '`': '^'}, // German
		'+': {'=': '´', ']': '¨'}, // Nordic
		')': {'[': '^'},           // French
	}
	english, accents := rune(englishKeys[place]), accentsByLayout[k.typed[strings.IndexByte(englishKeys, '-')]]
	if k.typed[place] == english && accents[english] != 0 {
		return accents[english]
	}
	return k.typed[place]
}
