package frames

import (
	"cmp"
	"math"
	"slices"

	"missile-command/mathutil"
)

// Sample is where something was at one time.
type Sample struct {
	Time float64
	At   mathutil.Vector
}

// Track is the path of one projectile, for as long as it moved.
type Track struct {
	Kind    Kind
	Samples []Sample
	Size    float64 // the longer side of its body
	Vague   bool    // it is drawn only with lines, so its place is a guess
}

// First returns the track's first sample.
func (t *Track) First() Sample { return t.Samples[0] }

// Last returns the track's last sample.
func (t *Track) Last() Sample { return t.Samples[len(t.Samples)-1] }

// Velocity returns the track's recent velocity, in pixels a second.
func (t *Track) Velocity() mathutil.Vector {
	const recentSamples = 8
	earlier := t.Samples[max(len(t.Samples)-recentSamples, 0)]
	if earlier == t.Last() {
		return mathutil.Vector{}
	}
	return t.Last().At.Sub(earlier.At).Scale(1 / (t.Last().Time - earlier.Time))
}

// At returns where the projectile was at a time, or would be if it flew on.
func (t *Track) At(time float64) mathutil.Vector {
	index, _ := slices.BinarySearchFunc(t.Samples, time, func(sample Sample, time float64) int { return cmp.Compare(sample.Time, time) })
	if index < len(t.Samples) {
		return t.Samples[index].At
	}
	return t.Last().At.Add(t.Velocity().Scale(time - t.Last().Time))
}

// Flies reports whether the projectile was on its way at a time.
func (t *Track) Flies(time float64) bool { return t.First().Time <= time && time <= t.Last().Time }

// Step returns how far the projectile goes between two samples.
func (t *Track) Step() float64 {
	return mathutil.Distance(t.First().At, t.Last().At) / float64(max(len(t.Samples)-1, 1))
}

// Bend returns how far the path strays from a straight line. The first sample may be from before the first update.
func (t *Track) Bend() (furthest float64) {
	for _, sample := range t.Samples[1:] {
		furthest = max(furthest, t.Misses(sample.At))
	}
	return furthest
}

// Misses returns how far from a point the line of the flight passes.
func (t *Track) Misses(point mathutil.Vector) float64 {
	along, to := mathutil.Direction(t.Samples[1].At, t.Last().At), point.Sub(t.Last().At)
	return math.Abs(along.X*to.Y - along.Y*to.X)
}

// Tracker follows projectiles from frame to frame by where they should be next.
// Addresses would mislead it, since games reuse objects and move them about in vectors.
type Tracker struct {
	all      []*Track
	open     []*Track
	previous map[mathutil.Vector]bool // the middle of every part in the frame before
}

// In pixels: how far from its expected place a projectile may be, and how far a new one may have gone.
const (
	slack            = 14
	firstMissileStep = 130
	firstFallStep    = 40
)

// A track may lack samples for so long, in seconds, since a fixed step need not fall in every frame.
const longestGap = 0.09

// Add takes the next frame.
func (t *Tracker) Add(frame Frame) {
	moving := t.movingBodies(frame)
	t.open = slices.DeleteFunc(t.open, func(track *Track) bool { return frame.Time-track.Last().Time > longestGap })
	type pair struct {
		track, body int
		cost        float64
	}
	var pairs []pair
	for trackIndex, track := range t.open {
		for bodyIndex, body := range moving {
			if cost, fits := track.costOf(body, frame.Time); fits {
				pairs = append(pairs, pair{trackIndex, bodyIndex, cost})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.cost, b.cost) })
	taken := make([]bool, len(moving))
	for _, pair := range pairs {
		if track := t.open[pair.track]; !taken[pair.body] && track.Last().Time < frame.Time {
			track.extend(moving[pair.body], frame)
			taken[pair.body] = true
		}
	}
	for index, body := range moving {
		if !taken[index] {
			track := &Track{Kind: body.Kind}
			track.extend(body, frame)
			t.all, t.open = append(t.all, track), append(t.open, track)
		}
	}
}

// movingBodies returns each projectile with only the parts that have moved. That
// leaves out a mark at the destination, and an object that waits to be reused.
func (t *Tracker) movingBodies(frame Frame) (moving []Object) {
	current := map[mathutil.Vector]bool{}
	for _, object := range frame.Objects {
		if object.Kind < Projectile || object.Kind > Meteorite {
			continue
		}
		moved := Object{Kind: object.Kind}
		for _, part := range object.Parts {
			center := part.Box.Center()
			center = mathutil.Vector{X: math.Round(center.X * 4), Y: math.Round(center.Y * 4)}
			current[center] = true
			if !t.previous[center] {
				moved.Parts = append(moved.Parts, part)
			}
		}
		if len(moved.Parts) > 0 {
			moving = append(moving, moved)
		}
	}
	t.previous = current
	return moving
}

// costOf says how badly a body fits as the track's next sample. A track with a known velocity chooses first.
func (t *Track) costOf(body Object, time float64) (cost float64, fits bool) {
	if body.Kind != t.Kind && body.Kind != Projectile {
		return 0, false
	}
	distance := mathutil.Distance(t.At(time), body.Body().Box.Center())
	switch {
	case len(t.Samples) > 1:
		return distance, distance <= slack+t.Step()
	case t.Kind == Meteorite:
		return firstMissileStep + distance, distance <= firstFallStep
	default:
		return firstMissileStep + distance, distance <= firstMissileStep
	}
}

func (t *Track) extend(object Object, frame Frame) {
	body := object.Body()
	t.Samples = append(t.Samples, Sample{frame.Time, body.Box.Center()})
	t.Size, t.Vague = max(body.Box.Width, body.Box.Height), body.Form == Line
	if t.Kind == Projectile { // only a meteorite starts high up
		t.Kind = map[bool]Kind{true: Meteorite, false: Missile}[body.Box.Y < frame.Size.Y/3]
	}
}

// Tracks returns the paths of one kind, in the order in which they began. A flicker is no path.
func (t *Tracker) Tracks(kind Kind) []*Track { return flights(t.all, kind) }

// Flying returns those of them that have not ended.
func (t *Tracker) Flying(kind Kind) []*Track { return flights(t.open, kind) }

func flights(tracks []*Track, kind Kind) []*Track {
	const fewestSamples, shortestPath = 4, 3
	return slices.DeleteFunc(slices.Clone(tracks), func(track *Track) bool {
		return track.Kind != kind || len(track.Samples) < fewestSamples || mathutil.Distance(track.Samples[1].At, track.Last().At) < shortestPath
	})
}

// Follow returns a tracker that has seen the frames.
func Follow(frames []Frame) *Tracker {
	tracker := &Tracker{}
	for _, frame := range frames {
		tracker.Add(frame)
	}
	return tracker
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
