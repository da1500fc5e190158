// Package mathutil is the course's vector maths: the counterpart of
// sf::Vector2f, sf::FloatRect and the starter code's helper functions.
//
// As in SFML, x grows to the right, y grows downwards, and angles are degrees
// clockwise from the positive x axis.
package mathutil

import "math"

// Vector is a point, a size or a direction in the plane.
type Vector struct {
	X, Y float64
}

// Add returns v + other.
func (v Vector) Add(other Vector) Vector {
	return Vector{v.X + other.X, v.Y + other.Y}
}

// Sub returns v - other.
func (v Vector) Sub(other Vector) Vector {
	return Vector{v.X - other.X, v.Y - other.Y}
}

// Scale returns v made factor times as long.
func (v Vector) Scale(factor float64) Vector {
	return Vector{v.X * factor, v.Y * factor}
}

// Dot returns the dot product of v and other.
func (v Vector) Dot(other Vector) float64 {
	return v.X*other.X + v.Y*other.Y
}

// Length returns the distance from the origin to v.
func (v Vector) Length() float64 {
	return math.Sqrt(v.Dot(v))
}

// Normalized returns the vector of length one that points the same way as v.
// The zero vector points nowhere, and is returned as it is.
func (v Vector) Normalized() Vector {
	length := v.Length()
	if length == 0 {
		return Vector{}
	}
	return Vector{v.X / length, v.Y / length}
}
