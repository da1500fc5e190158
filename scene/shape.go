package scene

import (
	"math"

	"missile-command/mathutil"
)

// Figure is the outline of a [Shape]: one of the constants below, or a path on
// a grid of 100 by 100 that points to the right.
//
// A path is written as in SVG, such as "M 0 0 L 100 50 L 0 100 Z". An outline
// that runs anticlockwise inside one that runs clockwise is a hole. Two
// commands are our own. "O x y radius" adds a circle, or a hole if the radius
// is negative. "S percent", with one number, paints the outlines after it in a
// darker shade of the shape's colour.
type Figure string

// The figures that need no path.
const (
	Box   Figure = "box"   // a rectangle with crisp edges
	Bar   Figure = "bar"   // a rectangle with smooth long sides, for lines
	Disc  Figure = "disc"  // an ellipse
	Glow  Figure = "glow"  // a disc that fades towards its rim
	Trail Figure = "trail" // a streak that narrows and fades towards the left
	Fade  Figure = "fade"  // a rectangle that fades towards the top
)

// Shape is a figure in one colour, placed on the canvas, like sf::Shape.
type Shape struct {
	Figure   Figure
	Center   mathutil.Vector
	Size     mathutil.Vector
	Rotation float64 // degrees clockwise, around Center
	Color    Color
}

// At returns the figure as a shape that reaches radius to every side of center.
func (f Figure) At(center mathutil.Vector, radius float64, color Color) Shape {
	return Shape{Figure: f, Center: center, Size: mathutil.Vector{X: 2 * radius, Y: 2 * radius}, Color: color}
}

// In returns the figure as a shape that fills area.
func (f Figure) In(area mathutil.Rect, color Color) Shape {
	return Shape{Figure: f, Center: area.Center(), Size: mathutil.Vector{X: area.Width, Y: area.Height}, Color: color}
}

// Between returns the figure as a shape stretched from one point to another.
func (f Figure) Between(from, to mathutil.Vector, width float64, color Color) Shape {
	return Shape{
		Figure:   f,
		Center:   mathutil.Lerp(from, to, 0.5),
		Size:     mathutil.Vector{X: mathutil.Distance(from, to), Y: width},
		Rotation: mathutil.Rotation(to.Sub(from)),
		Color:    color,
	}
}

// Turned returns the shape with the given rotation.
func (s Shape) Turned(degrees float64) Shape {
	s.Rotation = degrees
	return s
}

// Ring is the line around a circle.
type Ring struct {
	Center        mathutil.Vector
	Radius, Width float64
	Color         Color
}

// Draw draws the whole ring.
func (r Ring) Draw(target RenderTarget) {
	r.DrawArc(target, 0, 360)
}

// DrawArc draws the part of the ring that runs clockwise from the angle start
// for sweep degrees.
func (r Ring) DrawArc(target RenderTarget, start, sweep float64) {
	// A larger ring needs more straight segments to look round.
	const segmentsAtRadiusOne = 9
	segments := math.Ceil(segmentsAtRadiusOne * math.Sqrt(r.Radius) * sweep / 360)
	from := r.pointAt(start)
	for segment := 1.0; segment <= segments; segment++ {
		to := r.pointAt(start + sweep*segment/segments)
		bar := Bar.Between(from, to, r.Width, r.Color)
		bar.Size.X *= 1 + r.Width/2/r.Radius // long enough to meet the next at the outer edge
		target.DrawShape(bar)
		from = to
	}
}

func (r Ring) pointAt(degrees float64) mathutil.Vector {
	return r.Center.Add(mathutil.Heading(degrees).Scale(r.Radius))
}
