package window

/*
// These are declared here because only go-sdl2 knows where SDL's headers are.
void SDL_Delay(unsigned milliseconds);
void SDL_PumpEvents(void);
int SDL_HasEvents(unsigned first, unsigned last);
int SDL_WaitEventTimeout(void *event, int milliseconds);

// This loop is in C because each return to Go wakes more of Go's own threads.
static void napUntilEvent(int naps, unsigned milliseconds, unsigned first, unsigned last) {
	for (; naps > 0 && !SDL_HasEvents(first, last); naps--) {
		SDL_Delay(milliseconds);
		SDL_PumpEvents();
	}
}
*/
import "C"

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/window/internal/render"
)

const (
	// The usual rest is shorter than what scene.Clock takes for a stall, so timers keep
	// time. The long one is still short enough for Ctrl-C to be answered.
	usualRest = 200 * time.Millisecond
	longRest  = 700 * time.Millisecond

	napMilliseconds = 15
	napsPerRest     = 4
	fewTicks        = napsPerRest * napMilliseconds * time.Millisecond
)

// Rest sleeps until there is an event, but for less than a second.
// Call it in place of drawing when nothing has changed.
func (w *RenderWindow) Rest() {
	// A gamepad cannot wake a sleeping program, and with an older SDL nothing can.
	if sdl.NumJoysticks() > 0 || !render.SDLIsAtLeast(16) {
		C.napUntilEvent(napsPerRest, napMilliseconds, sdl.FIRSTEVENT, sdl.USEREVENT)
		return
	}
	began, length := time.Now(), usualRest
	if w.mode.NoTimers {
		length = longRest
	}
	w.owesTicks = waitForEvent(length) && time.Since(began) > fewTicks
}

// waitForEvent reports whether one came in time.
func waitForEvent(length time.Duration) bool {
	// SDL would wake a thousand times a second to look for a new gamepad.
	const watchGamepads = "SDL_AUTO_UPDATE_JOYSTICKS"
	sdl.SetHint(watchGamepads, "0")
	came := C.SDL_WaitEventTimeout(nil, C.int(length.Milliseconds())) != 0 // nil leaves the event for PollEvent
	sdl.SetHint(watchGamepads, "1")
	// SDL's wait leaves a mark that says "no more events", which would end the next poll too early.
	const pollSentinel = 0x7F00
	sdl.FlushEvent(pollSentinel)
	return came
}
