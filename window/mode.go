package window

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// Mode says what the player is doing, so that the desktop can keep out of the way.
type Mode struct {
	Typing      bool // text events are wanted, and with them accent pickers and input methods
	Playing     bool // the screensaver must wait
	HidePointer bool
	HoldPointer bool // inside the window
}

// SetMode may be called every tick. A new window is Typing and Playing.
func (w *RenderWindow) SetMode(mode Mode) {
	if mode == w.mode {
		return
	}
	w.mode = mode
	if mode.Typing {
		sdl.StartTextInput()
	} else {
		sdl.StopTextInput()
	}
	if mode.Playing {
		sdl.DisableScreenSaver()
	} else {
		sdl.EnableScreenSaver()
	}
	arrow := sdl.ENABLE
	if mode.HidePointer {
		arrow = sdl.DISABLE
	}
	_, _ = sdl.ShowCursor(arrow) // where it is refused, the arrow stays
	w.handle.SetGrab(mode.HoldPointer)
}

// Place returns where on the desktop the window stands, or last stood before it
// was minimised, maximised or made full screen.
func (w *RenderWindow) Place() image.Rectangle { return w.place }

func (w *RenderWindow) notePlace() {
	if w.handle.GetFlags()&(sdl.WINDOW_FULLSCREEN|sdl.WINDOW_MAXIMIZED|sdl.WINDOW_MINIMIZED) == 0 {
		x, y := w.handle.GetPosition()
		width, height := w.handle.GetSize()
		w.place = image.Rect(int(x), int(y), int(x+width), int(y+height))
	}
}

// fitsAScreen reports whether place lies wholly on one of the displays.
func fitsAScreen(place image.Rectangle) bool {
	displays, _ := sdl.GetNumVideoDisplays() // none, if it fails
	for display := range displays {
		bounds, err := sdl.GetDisplayBounds(display)
		if err == nil && !place.Empty() && place.In(image.Rect(int(bounds.X), int(bounds.Y), int(bounds.X+bounds.W), int(bounds.Y+bounds.H))) {
			return true
		}
	}
	return false
}
