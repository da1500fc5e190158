package scene

import (
	"iter"
	"math"

	"missile-command/mathutil"
)

// All yields the living objects that are a T, in order. T may be a concrete
// type or an interface. It is the counterpart of a loop with dynamic_cast.
func All[T any](s *Scene) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, object := range s.objects {
			if match, ok := object.(T); ok && object.Alive() && !yield(match) {
				return
			}
		}
	}
}

// Count returns how many living objects are a T.
func Count[T any](s *Scene) int {
	count := 0
	for range All[T](s) {
		count++
	}
	return count
}

// Placed is anything that has a position.
type Placed interface {
	Position() mathutil.Vector
}

// Nearest returns the T that is nearest to point, of those that qualify, or nil
// if none does. Of two that are equally near, it returns the older.
func Nearest[T Placed](s *Scene, point mathutil.Vector, qualifies func(T) bool) T {
	var nearest T
	shortest := math.Inf(1)
	for object := range All[T](s) {
		distance := mathutil.Distance(object.Position(), point)
		if distance < shortest && qualifies(object) {
			nearest, shortest = object, distance
		}
	}
	return nearest
}
