package recording

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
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

// Towers returns the boxes of the towers from left to right. A tower's class may draw more than
// itself, such as the ground or the lives, and one object may draw all three.
func (s Screen) Towers() (towers []mathutil.Rect) {
	for _, object := range s.Objects {
		for _, part := range object.Parts {
			box := part.Bounds()
			_, isLine := LineEnds(part)
			isLow := box.Center().Y > horizon*s.Size.Y
			isNarrowShape := part.Kind != drawing.Text && !isLine && box.Width < s.Size.X/4
			if object.Kind == Tower && isNarrowShape && isLow && s.Shows(box) {
				towers = append(towers, box)
			}
		}
	}
	slices.SortFunc(towers, func(a, b mathutil.Rect) int { return cmp.Compare(a.X, b.X) })
	return joinNeighbours(towers)
}

// joinNeighbours takes boxes from left to right, and makes one of those that nearly touch.
func joinNeighbours(boxes []mathutil.Rect) (joined []mathutil.Rect) {
	const gap = 12
	for _, box := range boxes {
		if last := len(joined) - 1; last >= 0 && box.X <= joined[last].X+joined[last].Width+gap {
			joined[last] = union(joined[last], box)
		} else {
			joined = append(joined, box)
		}
	}
	return joined
}

func union(a, b mathutil.Rect) mathutil.Rect {
	left, top := math.Min(a.X, b.X), math.Min(a.Y, b.Y)
	right, bottom := math.Max(a.X+a.Width, b.X+b.Width), math.Max(a.Y+a.Height, b.Y+b.Height)
	return mathutil.Rect{X: left, Y: top, Width: right - left, Height: bottom - top}
}
