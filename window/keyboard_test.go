package window

import (
	"image"
	"runtime"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// What four layouts type at the places of englishKeys.
const (
	french  = "qbcdefghijkl,noparstuvzxyw&é\"'(-è_çà     )=^$* mù²;:!"
	russian = "фисвуапршолдьтщзйкыегмцчня1234567890     -=хъ\\ жэёбю."
	greek   = "αβψδεφγηιξκλμνοπ;ρστθωςχυζ1234567890     -=[]\\ ΄'`,./"
	dvorak  = "axje.uidchtnmbrl'poygk,qf;1234567890     []/=\\ s-`wvz"
)

func keyboardFor(layout string) *RenderWindow {
	w := &RenderWindow{}
	copy(w.keyboard.typed[:], []rune(layout))
	w.keyboard.assign()
	return w
}

func TestEveryCharacterHasAKeyInEveryLayout(t *testing.T) {
	for _, layout := range []string{englishKeys, french, russian, greek, dvorak} {
		w := keyboardFor(layout)
		for _, character := range strings.ReplaceAll(englishKeys, " ", "") {
			place := w.keyboard.placeOf(byte(character))
			if place < 0 || strings.ContainsRune(keptInPlace, character) && rune(englishKeys[place]) != character {
				t.Errorf("in %s, %c is at %d", layout, character, place)
			}
		}
	}
}

func TestKeysAreLabelledAsThePlayerSeesThem(t *testing.T) {
	for layout, want := range map[string]string{englishKeys: "wasdmpq.1", french: "zqsdmpa:1", russian: "цфывьзй.1", greek: "ςασδμπ;.1", dvorak: ",aoempq.1"} {
		w, got := keyboardFor(layout), ""
		for _, character := range "wasdmpq.1" {
			got += string(w.KeyLabel(scene.Key(character)))
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnAccentsKeyIsLabelledWithTheAccent(t *testing.T) {
	const german = "abcdefghijklmnopqrstuvwxzy1234567890     ß=ü+# öä`,.-"
	if got := keyboardFor(german).KeyLabel("="); got != "´" {
		t.Errorf("got %s", got)
	}
}

func TestWithAnActionOnCtrlOtherKeysWorkWhileItIsHeld(t *testing.T) {
	w := open(t, "dummy")
	w.SetMode(Mode{PlainCtrl: true})
	if got := w.translate(&sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_F, Sym: sdl.K_f, Mod: sdl.KMOD_LCTRL}}); got.Key != "f" {
		t.Errorf("got %+v", got)
	}
}

func TestModifiersAndTheKeypad(t *testing.T) {
	w := open(t, "dummy")
	for _, test := range []struct {
		place sdl.Scancode
		held  uint16
		want  scene.Key
	}{
		{sdl.SCANCODE_RETURN, sdl.KMOD_LALT, scene.KeyF11}, {sdl.SCANCODE_F, sdl.KMOD_LGUI, scene.KeyF11}, {sdl.SCANCODE_I, sdl.KMOD_RCTRL, scene.KeyF3},
		{sdl.SCANCODE_SPACE, sdl.KMOD_LALT, ""}, {sdl.SCANCODE_M, sdl.KMOD_LGUI, ""}, {sdl.SCANCODE_W, sdl.KMOD_LCTRL, ""},
		{sdl.SCANCODE_I, sdl.KMOD_LCTRL | sdl.KMOD_RALT, ""}, {sdl.SCANCODE_W, sdl.KMOD_LSHIFT | sdl.KMOD_CAPS, "w"},
		{sdl.SCANCODE_LSHIFT, sdl.KMOD_LSHIFT, scene.KeyShift}, {sdl.SCANCODE_RCTRL, sdl.KMOD_RCTRL, scene.KeyCtrl}, {sdl.SCANCODE_NONUSBACKSLASH, 0, "<"},
		{sdl.SCANCODE_KP_2, sdl.KMOD_NUM, "2"}, {sdl.SCANCODE_KP_1, 0, "1"},
	} {
		key := sdl.Keysym{Scancode: test.place, Sym: sdl.GetKeyFromScancode(test.place), Mod: test.held}
		if got := w.translate(&sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: key}); got.Key != test.want {
			t.Errorf("%+v gives %+v", test, got)
		}
		if got := w.translate(&sdl.KeyboardEvent{State: sdl.RELEASED, Keysym: key}); got.Kind != scene.KeyReleased {
			t.Errorf("the release of %+v gives %+v", test, got)
		}
	}
	if got := keypadKey(sdl.Keysym{Scancode: sdl.SCANCODE_KP_8}); got != scene.KeyUp && runtime.GOOS != "darwin" {
		t.Errorf("with Num Lock off, 8 is %q", got)
	}
}

func TestTextIsPastedOnlyWhileTyping(t *testing.T) {
	w := open(t, "dummy")
	if err := sdl.SetClipboardText(" Åsa\n"); err != nil {
		t.Fatal(err)
	}
	for _, key := range []sdl.Keysym{
		{Scancode: sdl.SCANCODE_V, Sym: sdl.K_v, Mod: sdl.KMOD_LCTRL}, {Scancode: sdl.SCANCODE_INSERT, Sym: sdl.K_INSERT, Mod: sdl.KMOD_RSHIFT},
	} {
		paste := &sdl.KeyboardEvent{State: sdl.PRESSED, Keysym: key}
		for typing, want := range map[bool]string{true: "Åsa", false: ""} {
			if w.SetMode(Mode{Typing: typing}); w.translate(paste).Text != want || !sdl.IsScreenSaverEnabled() {
				t.Errorf("typing %t: %+v", typing, w.translate(paste))
			}
		}
	}
}

func TestASwipeIsOneStepAndEachClickOfAWheelAnother(t *testing.T) {
	for gap, want := range map[uint32]int{8: 1, 30: 1, 100: 20} {
		var turned wheel
		steps := 0
		for count := range uint32(40) {
			if turned.key(1000+count*gap, int32(count%2)) == scene.WheelUp {
				steps++
			}
		}
		if steps != want {
			t.Errorf("events %d ms apart make %d steps", gap, steps)
		}
	}
}

func TestTheWindowOpensAtItsOldPlaceOnlyIfThatFits(t *testing.T) {
	open(t, "dummy").Close()
	for place, fits := range map[image.Rectangle]bool{image.Rect(30, 40, 530, 340): true, image.Rect(9000, 40, 9500, 340): false} {
		w, err := Open(Options{Place: place, Silent: true})
		if err != nil {
			t.Fatal(err)
		}
		if w.Close(); (w.Place() == place) != fits {
			t.Errorf("asked for %v, it is at %v", place, w.Place())
		}
	}
}
