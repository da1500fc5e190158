package art

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const crosshairFigure scene.Figure = "O 50 50 33 O 50 50 -27 O 50 50 4" +
	" M 47 0 L 53 0 L 53 32 L 47 32 M 47 68 L 53 68 L 53 100 L 47 100" +
	" M 0 47 L 32 47 L 32 53 L 0 53 M 68 47 L 100 47 L 100 53 L 68 53"

// DrawCrosshair marks the point that a player aims at.
func DrawCrosshair(target scene.RenderTarget, at mathutil.Vector, color scene.Color) {
	target.DrawShape(crosshairFigure.At(at, 17, color))
}

// DrawPanel draws a dark plate for text to stand on.
func DrawPanel(target scene.RenderTarget, area mathutil.Rect) {
	target.DrawShape(scene.Box.In(area, Panel))
	DrawFrame(target, area, 1, Line)
}

// DrawFrame draws a border of the given width just inside area.
func DrawFrame(target scene.RenderTarget, area mathutil.Rect, width float64, color scene.Color) {
	inner := area.Inset(width)
	for _, side := range [...]mathutil.Rect{
		{X: area.X, Y: area.Y, Width: area.Width, Height: width},
		{X: area.X, Y: inner.Y + inner.Height, Width: area.Width, Height: width},
		{X: area.X, Y: inner.Y, Width: width, Height: inner.Height},
		{X: inner.X + inner.Width, Y: inner.Y, Width: width, Height: inner.Height},
	} {
		target.DrawShape(scene.Box.In(side, color))
	}
}

// DrawBar draws a bar that fills from the left as share goes from 0 to 1.
func DrawBar(target scene.RenderTarget, area mathutil.Rect, share float64, color scene.Color) {
	target.DrawShape(scene.Box.In(area, Line))
	area.Width *= share
	target.DrawShape(scene.Box.In(area, color))
}

// DrawButton draws the plate of a button, and returns the colour for its label.
func DrawButton(target scene.RenderTarget, area mathutil.Rect, selected bool) scene.Color {
	if selected {
		target.DrawShape(scene.Box.In(area, Accent))
		return Deep
	}
	DrawPanel(target, area)
	return Ink
}
