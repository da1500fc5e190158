package ui

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Button is the look of something to click. What a click does is its owner's business.
type Button struct {
	Area     mathutil.Rect
	Label    string
	Size     float64 // of the label
	Key      string  // if set, it is shown on a cap at the left
	Value    string  // if set, it stands at the right, and the label at the left
	Detail   string  // if set, it is a second line, and both stand at the left
	Selected bool
	Hovered  bool
	Disabled bool
}

// ValueInset is the distance from a button's right end to the middle of its value.
const ValueInset = 84

// Draw draws the button, and returns the colour of its label.
func (b Button) Draw(target scene.RenderTarget) scene.Color {
	const padding, lineGap = 10, 11
	color, room := art.DrawButton(target, b.Area, b.Selected), b.Area.Inset(padding)
	if b.Disabled {
		color = art.Muted.Faded(0.55)
	} else if b.Hovered {
		art.DrawFrame(target, b.Area, 2, art.Accent)
	}
	middle := b.Area.Center().Y
	if b.Key != "" {
		DrawKey(target, b.Key, mathutil.Vector{X: b.Area.X + padding/2, Y: middle}, color.Faded(0.75))
		room.X, room.Width = b.Area.X+KeyWidth(b.Key)+padding, b.Area.Width-KeyWidth(b.Key)-1.5*padding
	}
	label := art.Strong(b.Label, room.Center().X, middle, color).Sized(b.Size).Aligned(scene.Centered).Within(room.Width)
	if b.Value != "" {
		target.DrawText(art.Strong(b.Value, b.Area.X+b.Area.Width-ValueInset, middle, color).Sized(b.Size).Aligned(scene.Centered))
		label.Position.X, label.Align, label.MaxWidth = room.X+padding, scene.Left, room.Width-2*ValueInset
	}
	if b.Detail != "" {
		label.Position, label.Align = mathutil.Vector{X: room.X, Y: middle - lineGap}, scene.Left
		target.DrawText(art.Small(b.Detail, room.X, middle+lineGap, color).Within(room.Width))
	}
	target.DrawText(label)
	return color
}

// The measures of a key's cap.
const keySide, keyPadding, widestKey = 20, 8, 76

func keyText(name string) scene.Text {
	return art.Strong(name, 0, 0, art.Ink).Sized(14).Aligned(scene.Centered).Within(widestKey - keyPadding)
}

// KeyWidth returns how wide a key's cap is: as wide as its name needs.
func KeyWidth(name string) float64 { return max(Width(keyText(name))+keyPadding, keySide) }

// DrawKey draws a key's cap, with the middle of its left side at left.
func DrawKey(target scene.RenderTarget, name string, left mathutil.Vector, color scene.Color) {
	area, text := mathutil.Rect{X: left.X, Y: left.Y - keySide/2, Width: KeyWidth(name), Height: keySide}, keyText(name)
	text.Position = area.Center()
	art.DrawFrame(target, area, 1, color.Faded(0.35))
	target.DrawText(text.Colored(color))
}

// DrawCard draws the plate of a card. One that is chosen gets a tint and a frame in its colour.
func DrawCard(target scene.RenderTarget, area mathutil.Rect, color scene.Color, chosen bool) {
	target.DrawShape(scene.Box.In(area, art.Panel|0xFF))
	if !chosen {
		art.DrawFrame(target, area, 1, art.Line)
		return
	}
	target.DrawShape(scene.Box.In(area, color.Faded(0.1)))
	art.DrawFrame(target, area, 3, color)
}
