package drawing

import (
	"math"

	"missile-command/mathutil"
)

// Corners lists a rectangle's corners clockwise, from the top left.
func Corners(rect mathutil.Rect) [4]mathutil.Vector {
	left, top, right, bottom := rect.X, rect.Y, rect.X+rect.Width, rect.Y+rect.Height
	return [4]mathutil.Vector{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

// Around gives the smallest upright rectangle that holds the points.
func Around(points []mathutil.Vector) mathutil.Rect {
	if len(points) == 0 {
		return mathutil.Rect{}
	}
	least, most := points[0], points[0]
	for _, point := range points[1:] {
		least = mathutil.Vector{X: min(least.X, point.X), Y: min(least.Y, point.Y)}
		most = mathutil.Vector{X: max(most.X, point.X), Y: max(most.Y, point.Y)}
	}
	return mathutil.Rect{X: least.X, Y: least.Y, Width: most.X - least.X, Height: most.Y - least.Y}
}

// OutlineEdge gives, for each point of a shape, the point on the other edge of its outline. That is outside the shape
// for a positive thickness. Corners are sharp.
func OutlineEdge(points []mathutil.Vector, thickness float64) []mathutil.Vector {
	center := Around(points).Center()
	edge := make([]mathutil.Vector, len(points))
	for i, point := range points {
		inwards := center.Sub(point)
		before := outwardNormal(point.Sub(points[(i+len(points)-1)%len(points)]), inwards)
		after := outwardNormal(points[(i+1)%len(points)].Sub(point), inwards)
		reach := thickness / (1 + dot(before, after))
		edge[i] = point
		if !math.IsInf(reach, 0) && !math.IsNaN(reach) {
			edge[i].X += float64((before.X + after.X) * reach)
			edge[i].Y += float64((before.Y + after.Y) * reach)
		}
	}
	return edge
}

// ShapeBounds gives the rectangle around a shape and its outline.
func ShapeBounds(points []mathutil.Vector, thickness float64) mathutil.Rect {
	if thickness == 0 {
		return Around(points)
	}
	return Around(append(OutlineEdge(points, thickness), points...))
}

func outwardNormal(side, inwards mathutil.Vector) mathutil.Vector {
	length := math.Sqrt(dot(side, side))
	if length == 0 {
		return mathutil.Vector{}
	}
	normal := mathutil.Vector{X: -side.Y / length, Y: side.X / length}
	if dot(normal, inwards) > 0 {
		return normal.Scale(-1)
	}
	return normal
}

func dot(a, b mathutil.Vector) float64 {
	return float64(a.X*b.X) + float64(a.Y*b.Y)
}
