package window

import (
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

func TestTheTicksOfALongRestComeBeforeTheEventThatEndsIt(t *testing.T) {
	w := open(t, "dummy")
	events(t, w)
	w.SetMode(Mode{NoTimers: true})
	time.AfterFunc(2*fewTicks, func() {
		_, _ = sdl.PushEvent(&sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONDOWN, State: sdl.PRESSED})
	})
	for !sdl.HasEvent(sdl.CONTROLLERBUTTONDOWN) {
		w.Rest()
	}
	if first, second := events(t, w), events(t, w); len(first) != 0 || len(second) != 1 {
		t.Errorf("got %+v and then %+v", first, second)
	}
}

func TestRestingEndsByItselfAndLosesNoEvent(t *testing.T) {
	w := open(t, "dummy")
	w.Rest()
	for _, button := range []uint8{sdl.CONTROLLER_BUTTON_A, sdl.CONTROLLER_BUTTON_B} {
		if _, err := sdl.PushEvent(&sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONDOWN, Button: button, State: sdl.PRESSED}); err != nil {
			t.Fatal(err)
		}
	}
	w.Rest()
	want := []scene.Event{{Kind: scene.KeyPressed, Key: scene.PadA}, {Kind: scene.KeyPressed, Key: scene.PadB}}
	if got := events(t, w); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if sdl.GetHint("SDL_AUTO_UPDATE_JOYSTICKS") == "0" {
		t.Error("gamepads are no longer watched")
	}
}
