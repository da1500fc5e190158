package mathutil

import "math"

const degreesPerRadian = 180 / math.Pi

// Direction returns the unit vector from one point towards another,
// or the zero vector if they coincide.
func Direction(from, to Vector) Vector {
	return to.Sub(from).Normalized()
}

// Distance returns the length of the straight line between two points.
func Distance(from, to Vector) float64 {
	return to.Sub(from).Length()
}

// Rotation returns the angle, from -180 to 180 degrees, by which a figure
// that points right must be turned to point along direction.
func Rotation(direction Vector) float64 {
	return math.Atan2(direction.Y, direction.X) * degreesPerRadian
}

// Heading is the inverse of [Rotation]: the unit vector at the given angle.
func Heading(degrees float64) Vector {
	sine, cosine := math.Sincos(degrees / degreesPerRadian)
	return Vector{cosine, sine}
}

// MoveTowards returns position moved one step towards target. A step that
// would overshoot ends exactly on the target, so == can test for arrival.
func MoveTowards(position, target Vector, step float64) Vector {
	if Distance(position, target) <= step {
		return target
	}
	return position.Add(Direction(position, target).Scale(step))
}

// Lerp returns the point that lies the given fraction of the way from one
// point to another.
func Lerp(from, to Vector, fraction float64) Vector {
	return from.Add(to.Sub(from).Scale(fraction))
}

// Intercept returns the earliest point at which a shot, fired now at the given
// speed, meets a target that keeps its velocity. It reports false if the shot
// can never catch the target.
func Intercept(shooter Vector, speed float64, target, velocity Vector) (Vector, bool) {
	// They meet when |offset + velocity*t| = speed*t. Squaring both sides
	// gives a quadratic in t, solved in the form that allows equal speeds.
	offset := target.Sub(shooter)
	gap := offset.Dot(offset)
	if gap == 0 {
		return target, true
	}
	retreat := offset.Dot(velocity)
	discriminant := retreat*retreat + (speed*speed-velocity.Dot(velocity))*gap
	if discriminant < 0 || math.Sqrt(discriminant) <= retreat {
		return Vector{}, false
	}
	seconds := gap / (math.Sqrt(discriminant) - retreat)
	return target.Add(velocity.Scale(seconds)), true
}
