package mathutil

// Rect is an upright rectangle, given by its top left corner and its size.
type Rect struct {
	X, Y, Width, Height float64
}

// Center returns the middle of r.
func (r Rect) Center() Vector {
	return Vector{r.X + r.Width/2, r.Y + r.Height/2}
}

// Contains reports whether point is inside r or on its edge.
func (r Rect) Contains(point Vector) bool {
	return r.Clamp(point) == point
}

// Clamp returns the point of r that is nearest to point.
func (r Rect) Clamp(point Vector) Vector {
	return Vector{
		X: min(max(point.X, r.X), r.X+r.Width),
		Y: min(max(point.Y, r.Y), r.Y+r.Height),
	}
}

// Inset returns r with every side moved inwards by margin.
func (r Rect) Inset(margin float64) Rect {
	return Rect{r.X + margin, r.Y + margin, r.Width - 2*margin, r.Height - 2*margin}
}
