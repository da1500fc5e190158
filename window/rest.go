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
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/window/internal/render"
)

// A rest is short, so that timers and signals are seen in time.
const (
	napMilliseconds = 15
	napsPerRest     = 4
)

// Rest sleeps until there is an event, but for a few ticks at most. Call it in
// place of drawing when nothing has changed.
func (w *RenderWindow) Rest() {
	// A gamepad cannot wake a sleeping program, and with an older SDL nothing can.
	if sdl.NumJoysticks() > 0 || !render.SDLIsAtLeast(16) {
		C.napUntilEvent(napsPerRest, napMilliseconds, sdl.FIRSTEVENT, sdl.USEREVENT)
		return
	}
	// SDL would wake a thousand times a second to look for a new gamepad.
	const watchGamepads = "SDL_AUTO_UPDATE_JOYSTICKS"
	sdl.SetHint(watchGamepads, "0")
	C.SDL_WaitEventTimeout(nil, napsPerRest*napMilliseconds) // nil leaves the event for PollEvent
	sdl.SetHint(watchGamepads, "1")
	// SDL's wait leaves a mark that says "no more events", which would end the next poll too early.
	const pollSentinel = 0x7F00
	sdl.FlushEvent(pollSentinel)
}
