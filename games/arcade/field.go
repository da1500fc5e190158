package arcade

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// The size of the field, in the pixels of the 1980 screen. Every position,
// distance and speed in the rules is in these units.
const (
	FieldWidth  = 256
	fieldHeight = 231
)

// GroundHeight is the level from which the hills of the cities and the bases rise.
const GroundHeight = 11

// The field fills the height of the canvas, and leaves a margin on each side.
const (
	zoom        = float64(scene.Height) / fieldHeight
	marginWidth = (scene.Width - FieldWidth*zoom) / 2
)

// At returns the point at the given height. The rules count heights up from
// the bottom of the field, while a vector's Y grows downwards.
func At(x, height float64) mathutil.Vector {
	return mathutil.Vector{X: x, Y: fieldHeight - height}
}

func heightOf(point mathutil.Vector) float64 {
	return fieldHeight - point.Y
}

// Sky returns the area that a crosshair stays in.
func Sky() mathutil.Rect {
	const left, right, lowest, highest = 8, 247, 45, 206
	return mathutil.Rect{X: left, Y: fieldHeight - highest, Width: right - left, Height: highest - lowest}
}

// View returns the view that takes the field to the canvas.
func (b *Battle) View() scene.View {
	return scene.View{Offset: mathutil.Vector{X: marginWidth}, Zoom: zoom}
}
