package scene

import (
	"image"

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

// View moves and magnifies what is drawn, like sf::View.
type View struct {
	Offset mathutil.Vector
	Zoom   float64
}

// Apply returns where point appears through the view.
func (v View) Apply(point mathutil.Vector) mathutil.Vector {
	return point.Scale(v.Zoom).Add(v.Offset)
}

// Undo returns the point that appears at seen. It is the inverse of Apply.
func (v View) Undo(seen mathutil.Vector) mathutil.Vector {
	return seen.Sub(v.Offset).Scale(1 / v.Zoom)
}

// Nest returns the view that applies inner first and then v.
func (v View) Nest(inner View) View {
	return View{Offset: v.Apply(inner.Offset), Zoom: v.Zoom * inner.Zoom}
}

// Image is a picture made of pixels, like sf::Texture. A target keeps its own
// copy, so raise Version after changing Pixels.
type Image struct {
	Pixels  *image.NRGBA
	Version int
}

// Color is red, green, blue and opacity, written 0xRRGGBBAA as for sf::Color.
type Color uint32

// White is the brightest colour.
const White Color = 0xFFFFFFFF

// Channels returns the four parts of the colour.
func (c Color) Channels() (red, green, blue, alpha uint8) {
	return uint8(c >> 24), uint8(c >> 16), uint8(c >> 8), uint8(c)
}

// Faded returns the colour with its opacity multiplied by a factor from 0 to 1.
func (c Color) Faded(opacity float64) Color {
	return c&^0xFF | Color(float64(c&0xFF)*min(max(opacity, 0), 1))
}
