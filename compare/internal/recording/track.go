package recording

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/mathutil"
)

// Sample is where something was at one time.
type Sample struct {
	Time float64
	At   mathutil.Vector
}

// Track is the path of one projectile. It has a sample for each frame in which it moved.
type Track struct {
	Kind Kind
	machine.Owner
	Source   Source
	Samples  []Sample
	Size     float64 // the longer side of its body, or 0 for the end of a line
	LastSeen float64 // it may have been drawn for a while after it stopped
}

// First returns the track's first sample.
func (t *Track) First() Sample { return t.Samples[0] }

// Last returns the track's last sample.
func (t *Track) Last() Sample { return t.Samples[len(t.Samples)-1] }

// isFlight is false of a flicker.
func (t *Track) isFlight() bool {
	const fewestSamples, shortestPath = 3, 1
	return len(t.Samples) >= fewestSamples && mathutil.Distance(t.Samples[1].At, t.Last().At) >= shortestPath
}

// Length returns how far the projectile has come.
func (t *Track) Length() float64 { return mathutil.Distance(t.First().At, t.Last().At) }

// Velocity returns the track's recent velocity, in pixels a second. A pause in the game does not count.
func (t *Track) Velocity() mathutil.Vector {
	const recentSamples, longestStep = 8, 0.15
	var way mathutil.Vector
	var seconds float64
	for index := max(len(t.Samples)-recentSamples, 1); index < len(t.Samples); index++ {
		from, to := t.Samples[index-1], t.Samples[index]
		if to.Time-from.Time < longestStep || len(t.Samples) == 2 {
			way, seconds = way.Add(to.At.Sub(from.At)), seconds+to.Time-from.Time
		}
	}
	if seconds == 0 {
		return mathutil.Vector{}
	}
	return way.Scale(1 / seconds)
}

// At returns where the projectile was at a time, or would be if it flew on.
func (t *Track) At(time float64) mathutil.Vector {
	index, _ := slices.BinarySearchFunc(t.Samples, time, func(sample Sample, time float64) int {
		return cmp.Compare(sample.Time, time)
	})
	if index < len(t.Samples) {
		return t.Samples[index].At
	}
	return t.Last().At.Add(t.Velocity().Scale(time - t.Last().Time))
}

// Flies reports whether the projectile was on its way at a time.
func (t *Track) Flies(time float64) bool { return t.First().Time <= time && time <= t.Last().Time }

// Step returns how far the projectile goes between two samples.
func (t *Track) Step() float64 { return t.Length() / float64(len(t.Samples)-1) }

// Direction returns where the projectile went. The first sample may be from before its first update.
func (t *Track) Direction() mathutil.Vector { return mathutil.Direction(t.Samples[1].At, t.Last().At) }

// Misses returns how far from a point the line of the flight passes.
func (t *Track) Misses(point mathutil.Vector) float64 {
	along, to := t.Direction(), point.Sub(t.Last().At)
	return math.Abs(along.X*to.Y - along.Y*to.X)
}

// Bend returns how far the path strays from a straight line.
func (t *Track) Bend() (furthest float64) {
	for _, sample := range t.Samples[1:] {
		furthest = max(furthest, t.Misses(sample.At))
	}
	return furthest
}
