package synth

import "math"

// Balance returns how loud a sound is in each ear, from 0 to 1, when it comes
// from the left at -1 or the right at 1. The far ear always hears a little,
// as it does in a room.
func Balance(pan float64) (left, right float64) {
	const farEar = 0.15
	away := Clamp(pan, -1, 1) * (1 - farEar)
	return min(1-away, 1), min(1+away, 1)
}

// Clamp keeps a value between low and high. NaN, as from 0.0/0, counts as 0.
func Clamp(value, low, high float64) float64 {
	if math.IsNaN(value) {
		value = 0
	}
	return min(max(value, low), high)
}
