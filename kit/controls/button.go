package controls

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Button is an area to click, and the keys that do the same.
type Button struct {
	Area mathutil.Rect
	Keys []scene.Key
}

// PointedAt reports whether event is a move or a click of the mouse on the button.
func (b Button) PointedAt(event scene.Event) bool {
	return FromMouse(event) && b.Area.Contains(event.Position)
}

// PressedBy reports whether event is a left click on the button, or one of its keys.
func (b Button) PressedBy(event scene.Event) bool {
	return event.Presses(b.Keys...) || event.Presses(scene.MouseLeft) && b.PointedAt(event)
}
