package window

import (
	"bytes"
	"cmp"
	"runtime"
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// The characters of an English keyboard, in the order of SDL's scancodes from A.
// A space stands for a key that is left out.
const englishKeys = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./"

// These go by their place: steering must keep its shape, and a French keyboard
// types its digits with Shift.
const keptInPlace = "wasd1234567890"

// extraKey is the one between Shift and Z, which an English keyboard lacks.
const extraKey scene.Key = "<"

// keyboard gives every character of an English keyboard one key in the player's layout.
type keyboard struct {
	typed [len(englishKeys)]rune // what each place types in the layout
	sent  [len(englishKeys)]byte // what a game gets from it

	typedByExtraKey rune
	plainCtrl       bool
}

// readLayout is called at the start, and whenever the layout changes.
func (k *keyboard) readLayout() {
	for place := range k.typed {
		k.typed[place] = rune(sdl.GetKeyFromScancode(sdl.SCANCODE_A + sdl.Scancode(place)))
	}
	k.typedByExtraKey = rune(sdl.GetKeyFromScancode(sdl.SCANCODE_NONUSBACKSLASH))
	k.assign()
}

// assign puts a character on the key that types it. If there is none, as for
// Latin letters in Russian, it gets its English place, or else any free one.
// Letters, the full stop and the comma choose first, since games use them.
func (k *keyboard) assign() {
	k.sent = [len(englishKeys)]byte{}
	for _, suits := range []func(place int, character rune) bool{
		func(place int, c rune) bool {
			return rune(englishKeys[place]) == c && strings.ContainsRune(keptInPlace, c)
		},
		func(place int, c rune) bool {
			return k.typed[place] == c && (unicode.IsLetter(c) || c == '.' || c == ',')
		},
		func(place int, c rune) bool { return rune(englishKeys[place]) == c && unicode.IsLetter(c) },
		func(place int, c rune) bool { return k.typed[place] == c },
		func(place int, c rune) bool { return rune(englishKeys[place]) == c },
		func(int, rune) bool { return true },
	} {
		for _, character := range strings.ReplaceAll(englishKeys, " ", "") {
			for place := range k.sent {
				if englishKeys[place] != ' ' && k.sent[place] == 0 && k.placeOf(byte(character)) < 0 && suits(place, character) {
					k.sent[place] = byte(character)
				}
			}
		}
	}
}

func (k *keyboard) placeOf(character byte) int { return bytes.IndexByte(k.sent[:], character) }

// keyOf returns the key as a game knows it, whatever is held with it.
func (k *keyboard) keyOf(key sdl.Keysym) scene.Key {
	place := int(key.Scancode) - sdl.SCANCODE_A
	if named := namedKey(key); named != "" || place < 0 || place >= len(englishKeys) || englishKeys[place] == ' ' {
		return named
	}
	if k.typed[place] != rune(key.Sym) { // the layout has changed with no word of it
		k.typed[place] = rune(key.Sym)
		k.assign()
	}
	return scene.Key(rune(k.sent[place]))
}

func namedKey(key sdl.Keysym) scene.Key {
	if key.Scancode >= sdl.SCANCODE_KP_1 && key.Scancode <= sdl.SCANCODE_KP_PERIOD {
		return keypadKey(key)
	}
	if key.Scancode == sdl.SCANCODE_NONUSBACKSLASH {
		return extraKey
	}
	return map[sdl.Keycode]scene.Key{
		sdl.K_LSHIFT: scene.KeyShift, sdl.K_RSHIFT: scene.KeyShift, sdl.K_LCTRL: scene.KeyCtrl, sdl.K_RCTRL: scene.KeyCtrl,
		sdl.K_UP: scene.KeyUp, sdl.K_DOWN: scene.KeyDown, sdl.K_LEFT: scene.KeyLeft, sdl.K_RIGHT: scene.KeyRight,
		sdl.K_SPACE: scene.KeySpace, sdl.K_RETURN: scene.KeyEnter, sdl.K_KP_ENTER: scene.KeyEnter, sdl.K_ESCAPE: scene.KeyEscape,
		sdl.K_TAB: scene.KeyTab, sdl.K_BACKSPACE: scene.KeyBackspace, sdl.K_F3: scene.KeyF3, sdl.K_F11: scene.KeyF11,
	}[key.Sym]
}

// keypadKey returns an arrow while Num Lock is off. A Mac has no Num Lock.
func keypadKey(key sdl.Keysym) scene.Key {
	digit := scene.Key("1234567890."[key.Scancode-sdl.SCANCODE_KP_1:][:1])
	if key.Mod&sdl.KMOD_NUM != 0 || runtime.GOOS == "darwin" {
		return digit
	}
	return cmp.Or(map[scene.Key]scene.Key{"8": scene.KeyUp, "2": scene.KeyDown, "4": scene.KeyLeft, "6": scene.KeyRight}[digit], digit)
}

// event returns what a key means. With Ctrl, Alt or Cmd held it is one of a few
// shortcuts, or nothing. Its release always counts, so that no key sticks.
func (k *keyboard) event(raw *sdl.KeyboardEvent) scene.Event {
	key, held := k.keyOf(raw.Keysym), raw.Keysym.Mod
	if k.plainCtrl {
		held &^= sdl.KMOD_CTRL
	}
	alt := held&(sdl.KMOD_ALT|sdl.KMOD_MODE) != 0
	command := held&(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0 && !alt // Windows reports AltGr as Ctrl and Alt
	pastes := (command && key == "v") || (held&sdl.KMOD_SHIFT != 0 && raw.Keysym.Sym == sdl.K_INSERT)
	switch {
	case raw.State == sdl.RELEASED:
	case pastes && sdl.IsTextInputActive():
		pasted, _ := sdl.GetClipboardText() // it fails if the clipboard holds no text
		return scene.Event{Kind: scene.TextEntered, Text: strings.TrimSpace(pasted)}
	case !alt && !command, command && key == scene.KeyCtrl:
	case alt && key == scene.KeyEnter, command && key == "f":
		key = scene.KeyF11
	case command && key == "i":
		key = scene.KeyF3
	default:
		key = ""
	}
	return keyEvent(key, raw.State, raw.Repeat != 0)
}
