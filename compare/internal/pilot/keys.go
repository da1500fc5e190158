package pilot

import (
	"fmt"
	"slices"
	"strings"
)

// Key is a key of the keyboard.
type Key struct {
	name   string
	code   int32 // its value in sf::Keyboard::Key
	letter rune  // what it types, or 0
}

// keyNames returns SFML's names for the keys, in the order of their values.
func keyNames() []string {
	numbered := func(prefix string, first, last int) (names []string) {
		for number := first; number <= last; number++ {
			names = append(names, fmt.Sprint(prefix, number))
		}
		return names
	}
	return slices.Concat(
		strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""), numbered("Num", 0, 9),
		strings.Fields(`Escape LControl LShift LAlt LSystem RControl RShift RAlt RSystem Menu LBracket RBracket
			Semicolon Comma Period Apostrophe Slash Backslash Grave Equal Hyphen Space Enter Backspace Tab PageUp
			PageDown End Home Insert Delete Add Subtract Multiply Divide Left Right Up Down`),
		numbered("Numpad", 0, 9), numbered("F", 1, 15), []string{"Pause"})
}

// KeyNamed returns the key that SFML or a menu calls so, such as "Num1", "1" or "Enter".
func KeyNamed(name string) (Key, bool) {
	name = strings.ToLower(name)
	others := map[string]string{
		"esc": "escape", "return": "enter", "retur": "enter", "spacebar": "space", "mellanslag": "space",
	}
	if other, found := others[name]; found {
		name = other
	} else if len(name) == 1 && '0' <= name[0] && name[0] <= '9' {
		name = "num" + name
	}
	names := keyNames()
	code := slices.IndexFunc(names, func(known string) bool { return strings.ToLower(known) == name })
	if code < 0 {
		return Key{}, false
	}
	key := Key{name: strings.TrimPrefix(names[code], "Num"), code: int32(code)}
	if strings.HasPrefix(name, "numpad") {
		key.name = names[code]
	}
	key.letter = map[string]rune{"escape": 27, "space": ' ', "enter": '\r', "backspace": '\b', "tab": '\t'}[name]
	if len(key.name) == 1 {
		key.letter = rune(name[len(name)-1])
	}
	return key, true
}

func (i Inputs) tests(name string) bool {
	key, _ := KeyNamed(name)
	return slices.Contains(i.Keys, key)
}

// spellsWithKeys reports whether the code takes letters from the whole range of keys from A to Z.
func (i Inputs) spellsWithKeys() bool { return i.tests("A") && i.tests("Z") }

// all returns the keys that the code tests, and those of the letters that it compares with.
func (i Inputs) all() []Key {
	keys := slices.Clone(i.Keys)
	letters := i.Letters
	if i.tests("0") || i.tests("1") { // the code may count from there
		letters = append(slices.Clip(letters), []rune("1234")...)
	}
	for _, letter := range letters {
		if key, found := KeyNamed(string(letter)); found && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}
