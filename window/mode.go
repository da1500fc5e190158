package window

import (
	"github.com/veandco/go-sdl2/sdl"
)

// Mode says what the player is doing, so that the desktop can keep out of the way.
type Mode struct {
	Typing      bool // text events are wanted, and with them accent pickers and input methods
	Playing     bool // the screensaver must wait
	HidePointer bool
	HoldPointer bool // inside the window
	FewFrames   bool // the picture moves slowly, so a low frame rate will do
	NoTimers    bool // nothing counts ticks, so [RenderWindow.Rest] may sleep for longer
	PlainCtrl   bool // Ctrl is a key like any other, and makes no shortcuts
}

// SetMode may be called every tick. A new window is Typing and Playing.
func (w *RenderWindow) SetMode(mode Mode) {
	if mode == w.mode {
		return
	}
	releases := w.mode.HoldPointer && !mode.HoldPointer
	w.mode, w.keyboard.plainCtrl, w.pacer.isSlow = mode, mode.PlainCtrl, mode.FewFrames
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
	if releases {
		freePointer()
	}
}
