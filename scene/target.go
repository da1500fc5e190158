package scene

import (
	"missile-command/mathutil"
)

// Everything is drawn on a canvas of this size, which the window scales.
const (
	Width  = 1200
	Height = 675
)

// Canvas returns the whole area that can be drawn on.
func Canvas() mathutil.Rect {
	return mathutil.Rect{Width: Width, Height: Height}
}

// Drawable is anything that can draw itself, like sf::Drawable.
// Draw changes nothing: it may be called any number of times between updates.
type Drawable interface {
	Draw(target RenderTarget)
}

// RenderTarget is something to draw on, like sf::RenderTarget. The window is
// one, and tests use another that takes notes.
type RenderTarget interface {
	DrawShape(shape Shape)
	DrawText(text Text)
	// DrawImage stretches picture over area.
	DrawImage(picture *Image, area mathutil.Rect)
	// PushView applies view to all that is drawn until the matching PopView.
	PushView(view View)
	PopView()
	// Blend says where this frame lies between the last two ticks, from 0 to
	// 1. Drawing that far between two positions keeps fast displays smooth.
	Blend() float64
}
