package arcade

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// The size of the field, in the pixels of the 1980 screen. Every position,
// distance and speed in the rules is in these units.
const (
	FieldWidth  = 256
	FieldHeight = 231
)

// The level ground, from which the hills of the cities and the bases rise.
const (
	GroundHeight             = 11
	GroundColor  scene.Color = 0x080A1CFF
)

// The field fills the height of the canvas, and leaves a margin on each side.
const (
	zoom        = float64(scene.Height) / FieldHeight
	marginWidth = (scene.Width - FieldWidth*zoom) / 2
)

// At returns the point at the given height. The rules count heights up from
// the bottom of the field, while a vector's Y grows downwards.
func At(x, height float64) mathutil.Vector {
	return mathutil.Vector{X: x, Y: FieldHeight - height}
}

func heightOf(point mathutil.Vector) float64 {
	return FieldHeight - point.Y
}

// Sky returns the area that a crosshair stays in.
func Sky() mathutil.Rect {
	const left, right, lowest, highest = 8, 247, 45, 206
	return mathutil.Rect{X: left, Y: FieldHeight - highest, Width: right - left, Height: highest - lowest}
}

// View returns the view that takes the field to the canvas.
func (b *Battle) View() scene.View {
	return scene.View{Offset: mathutil.Vector{X: marginWidth}, Zoom: zoom}
}
