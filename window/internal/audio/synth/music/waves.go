package music

import (
	"math"

	"missile-command/window/internal/audio/synth"
)

// advance moves a phase on, and keeps it below one turn.
func advance(phase, step float64) float64 {
	phase += step
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// sine is within 0.002 of math.Sin(2π·turns), and several times as fast.
func sine(turns float64) float64 {
	const correction = 0.225
	x := 1 - 2*(turns-math.Floor(turns))
	parabola := 4 * x * (1 - math.Abs(x))
	return parabola * (1 + correction*(math.Abs(parabola)-1))
}

// sawtooth rises from -1 to 1 in one turn. Its fall is rounded over two
// samples: a sharp one has overtones too high to sample, which sound out of tune.
func sawtooth(phase, step float64) float64 {
	value := 2*phase - 1
	switch {
	case phase < step:
		near := 1 - phase/step
		return value + near*near
	case phase > 1-step:
		near := 1 - (1-phase)/step
		return value - near*near
	default:
		return value
	}
}

// filter is a state-variable filter, which stays stable while it is retuned.
type filter struct {
	turn, scale float64
	band, low   float64 // what it remembers of earlier samples
}

func (f *filter) tune(cutoffHertz float64) {
	const highestHertz, damping = 12000, 1.2
	f.turn = math.Tan(math.Pi * min(cutoffHertz, highestHertz) / synth.SampleRate)
	f.scale = 1 / (1 + f.turn*(f.turn+damping))
}

// pass takes a sample, and returns what is below the cutoff and what is around it.
func (f *filter) pass(value float64) (low, band float64) {
	band = f.scale * (f.band + f.turn*(value-f.low))
	low = f.low + f.turn*band
	f.band, f.low = 2*band-f.band, 2*low-f.low
	return low, band
}
