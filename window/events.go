package window

import (
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/mathutil"
	"missile-command/scene"
)

// PollEvent returns the next event, or false if there is none for now. When one has
// ended a long rest, it first says that there is none. So the loop runs the rest's
// ticks before the key that ends a pause, and the game does not jump.
func (w *RenderWindow) PollEvent() (scene.Event, bool) {
	if w.owesTicks {
		w.owesTicks = false
		return scene.Event{}, false
	}
	for raw := sdl.PollEvent(); raw != nil; raw = sdl.PollEvent() {
		if event := w.translate(raw); event.Kind != 0 {
			return event, true
		}
	}
	return scene.Event{}, false
}

// translate returns the zero event for what the program need not know.
func (w *RenderWindow) translate(raw sdl.Event) scene.Event {
	switch raw := raw.(type) {
	case *sdl.QuitEvent:
		w.open = false
	case *sdl.WindowEvent:
		return w.windowEvent(raw.Event)
	case *sdl.RenderEvent:
		_ = w.renderer.Rebuild() // if the device is still lost, another reset follows
		return scene.Event{Kind: scene.Exposed}
	case *sdl.MouseMotionEvent:
		return scene.Event{Kind: scene.MouseMoved, Position: w.onCanvas(raw.X, raw.Y)}
	case *sdl.MouseButtonEvent:
		if key := mouseKey(raw.Button); key != "" && raw.State == sdl.PRESSED {
			return scene.Event{Kind: scene.MousePressed, Key: key, Position: w.onCanvas(raw.X, raw.Y)}
		} else if key != "" {
			return scene.Event{Kind: scene.MouseReleased, Key: key, Position: w.onCanvas(raw.X, raw.Y)}
		}
	case *sdl.MouseWheelEvent:
		return keyEvent(w.wheel.key(raw.Timestamp, raw.Y), sdl.PRESSED, false)
	case *sdl.KeyboardEvent:
		return w.keyboard.event(raw)
	case *sdl.TextInputEvent:
		return scene.Event{Kind: scene.TextEntered, Text: raw.GetText()}
	case *sdl.ControllerButtonEvent:
		return keyEvent(gamepadKey(raw.Button), raw.State, false)
	case *sdl.ControllerAxisEvent:
		return w.gamepads.axisEvent(raw.Axis, raw.Value)
	case *sdl.ControllerDeviceEvent:
		return w.gamepads.deviceEvent(raw.Type, raw.Which)
	case *sdl.JoyDeviceAddedEvent:
		return unmappedNotice(int(raw.Which))
	}
	if raw.GetType() == sdl.KEYMAPCHANGED {
		w.keyboard.readLayout()
		return scene.Event{Kind: scene.Exposed}
	}
	return scene.Event{}
}

func (w *RenderWindow) windowEvent(what uint8) scene.Event {
	switch what {
	case sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_HIDDEN:
		w.hidden = true
		return scene.Event{Kind: scene.FocusLost}
	case sdl.WINDOWEVENT_FOCUS_LOST:
		w.unfocused = true
		return scene.Event{Kind: scene.FocusLost}
	case sdl.WINDOWEVENT_SHOWN, sdl.WINDOWEVENT_RESTORED, sdl.WINDOWEVENT_MAXIMIZED:
		w.hidden = false
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		w.hidden, w.unfocused = false, false
	}
	w.measure()
	w.notePlace()
	return scene.Event{Kind: scene.Exposed}
}

// onCanvas converts a mouse position in the window's points to canvas units.
func (w *RenderWindow) onCanvas(x, y int32) mathutil.Vector {
	return w.renderer.View().Undo(mathutil.Vector{X: float64(x), Y: float64(y)}.Scale(w.pixelsPerPoint))
}

func keyEvent(key scene.Key, state uint8, repeated bool) scene.Event {
	switch {
	case key == "":
		return scene.Event{}
	case state == sdl.RELEASED:
		return scene.Event{Kind: scene.KeyReleased, Key: key}
	case repeated:
		return scene.Event{Kind: scene.KeyRepeated, Key: key}
	default:
		return scene.Event{Kind: scene.KeyPressed, Key: key}
	}
}
