package recording

import (
	"cmp"
	"slices"

	"missile-command/mathutil"
)

// LongestReaction is the time from a click until its missile is seen to move.
const LongestReaction = 0.35

// Shot is a click, and the missiles that it fired.
type Shot struct {
	Input
	Missiles []*Track
}

// Shots returns one for each click. A missile belongs to the last click before it moved.
func (r *Recording) Shots() (shots []Shot) {
	for _, click := range r.Clicks() {
		shots = append(shots, Shot{Input: click})
	}
	for _, missile := range r.Tracks(Missile) {
		moved := missile.Samples[1].Time
		after, _ := slices.BinarySearchFunc(shots, moved, func(shot Shot, time float64) int {
			return cmp.Compare(shot.Time, time)
		})
		if after > 0 && moved-shots[after-1].Time <= LongestReaction {
			shots[after-1].add(missile)
		}
	}
	return shots
}

// add takes two tracks from one place for parts of one missile. It keeps the larger, unless that soon ends.
func (s *Shot) add(missile *Track) {
	const together = 60
	same := slices.IndexFunc(s.Missiles, func(other *Track) bool {
		return mathutil.Distance(other.First().At, missile.First().At) < together ||
			other.Object == missile.Object && other.Class != ""
	})
	if same < 0 {
		s.Missiles = append(s.Missiles, missile)
		return
	}
	other := s.Missiles[same]
	fliesMuchFurther := missile.Length() > 2*other.Length()
	isLargerAndLasts := missile.Size > other.Size && 2*missile.Length() > other.Length()
	if fliesMuchFurther || isLargerAndLasts {
		s.Missiles[same] = missile
	}
}

// Speed returns the median speed of some projectiles, or 0 if there are none.
func Speed(tracks []*Track) float64 {
	var speeds []float64
	for _, track := range tracks {
		if last := len(track.Samples) - 2; last > 1 { // the ends may be parts of a step
			from, to := track.Samples[1], track.Samples[last]
			speeds = append(speeds, mathutil.Distance(from.At, to.At)/(to.Time-from.Time))
		}
	}
	return Median(speeds)
}

// Median returns the middle one of some numbers, or 0 if there are none.
func Median(numbers []float64) float64 {
	if len(numbers) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(numbers))[len(numbers)/2]
}

// Nearest returns the index of the point that is nearest to another.
func Nearest(points []mathutil.Vector, to mathutil.Vector) (nearest int) {
	for index, point := range points {
		if mathutil.Distance(point, to) < mathutil.Distance(points[nearest], to) {
			nearest = index
		}
	}
	return nearest
}
