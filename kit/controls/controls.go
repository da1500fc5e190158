// Package controls gives the keyboard and the gamepad the same meanings in
// every menu and game.
package controls

import (
	"image"

	"missile-command/scene"
)

// FromMouse reports whether event is a move or a click, and so says where the mouse is.
func FromMouse(event scene.Event) bool {
	return event.Kind == scene.MouseMoved || event.Kind == scene.MousePressed
}

// Confirms reports whether event is Enter, Space or the gamepad's A.
func Confirms(event scene.Event) bool {
	return event.Presses(scene.KeyEnter, scene.KeySpace, scene.PadA)
}

// Cancels reports whether event is Esc or the gamepad's B.
func Cancels(event scene.Event) bool {
	return event.Presses(scene.KeyEscape, scene.PadB)
}

// Pauses reports whether event is Esc, P or the gamepad's Start.
func Pauses(event scene.Event) bool {
	return event.Presses(scene.KeyEscape, "p", scene.PadStart)
}

// Step returns the move through a menu or a grid that event asks for, by the
// arrows, WASD, the D-pad or the stick. It is zero for any other event.
func Step(event scene.Event) image.Point {
	if event.Kind != scene.KeyPressed && event.Kind != scene.KeyRepeated {
		return image.Point{}
	}
	return directionOf(event.Key)
}

func directionOf(key scene.Key) image.Point {
	switch key {
	case scene.KeyUp, "w", scene.PadUp, scene.StickUp:
		return image.Pt(0, -1)
	case scene.KeyDown, "s", scene.PadDown, scene.StickDown:
		return image.Pt(0, 1)
	case scene.KeyLeft, "a", scene.PadLeft, scene.StickLeft:
		return image.Pt(-1, 0)
	case scene.KeyRight, "d", scene.PadRight, scene.StickRight:
		return image.Pt(1, 0)
	default:
		return image.Point{}
	}
}
