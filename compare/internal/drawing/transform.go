package drawing

import "missile-command/mathutil"

// A Transform takes (x, y) to (t[0]x + t[1]y + t[2], t[3]x + t[4]y + t[5]).
type Transform [6]float32

// Identity is the transform that moves nothing.
func Identity() Transform {
	return Transform{1, 0, 0, 0, 1, 0}
}

// Apply transforms a point.
func (t Transform) Apply(point mathutil.Vector) mathutil.Vector {
	return mathutil.Vector{
		X: float64(float64(t[0])*point.X) + float64(float64(t[1])*point.Y) + float64(t[2]),
		Y: float64(float64(t[3])*point.X) + float64(float64(t[4])*point.Y) + float64(t[5]),
	}
}

// ApplyToRect gives the upright rectangle around the transformed one.
func (t Transform) ApplyToRect(rect mathutil.Rect) mathutil.Rect {
	corners := Corners(rect)
	for i, corner := range corners {
		corners[i] = t.Apply(corner)
	}
	return Around(corners[:])
}

// After gives the transform that applies first, and then t.
func (t Transform) After(first Transform) Transform {
	return Transform{
		float32(t[0]*first[0]) + float32(t[1]*first[3]),
		float32(t[0]*first[1]) + float32(t[1]*first[4]),
		float32(t[0]*first[2]) + float32(t[1]*first[5]) + t[2],
		float32(t[3]*first[0]) + float32(t[4]*first[3]),
		float32(t[3]*first[1]) + float32(t[4]*first[4]),
		float32(t[3]*first[2]) + float32(t[4]*first[5]) + t[5],
	}
}

// Upright reports whether the transform neither turns nor shears.
func (t Transform) Upright() bool {
	return t[1] == 0 && t[3] == 0
}
