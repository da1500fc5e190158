package recording

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// tracker follows projectiles from frame to frame, by where they should be next. Who drew
// them only breaks ties, since games reuse their objects and move them about in vectors.
type tracker struct {
	all, open []*Track
	before    []spot // those of the frame before
	time      float64
}

// spot is a point that may be where a projectile is: the middle of a shape, or an end of a line.
type spot struct {
	object *Object
	at     mathutil.Vector
	size   float64
	weight float64 // the heaviest spot that moves is an object's body
	moved  bool
	taken  bool // its object has a track
}

// isLike reports whether the object is of a class, or has none and comes from a source.
func (o *Object) isLike(class string, source Source) bool {
	return o.Class == class && (class != "" || o.Source == source)
}

func spotsIn(screen Screen, before []spot) (spots []spot) {
	for index := range screen.Objects {
		object := &screen.Objects[index]
		for _, part := range object.Parts {
			if object.Kind != Tower {
				spots = append(spots, spotsOf(object, part)...)
			}
		}
	}
	spots = slices.DeleteFunc(spots, func(s spot) bool { return !(s.at.Length() < math.MaxInt32) })
	places := make(map[mathutil.Vector]bool, len(before))
	for _, earlier := range before {
		places[earlier.at] = true
	}
	for index := range spots {
		spots[index].moved = !places[spots[index].at]
	}
	return spots
}

func spotsOf(object *Object, part drawing.Call) []spot {
	// A shape that only grows or turns must not seem to move through rounding.
	rounded := func(at mathutil.Vector) mathutil.Vector {
		return mathutil.Vector{X: math.Round(at.X*8) / 8, Y: math.Round(at.Y*8) / 8}
	}
	ends, isLine := LineEnds(part)
	if !isLine {
		short, long := Sides(part)
		weight := 1 + short
		if part.Kind != drawing.Vertices {
			weight = 1 + short*float64(part.Fill.A)/255
		}
		middle := part.Transform.Apply(part.Figure.Bounds.Center())
		return []spot{{object: object, at: rounded(middle), size: long, weight: weight}}
	}
	// If both ends move, a meteorite's lower end leads, and a missile's upper.
	if (ends[0].Y < ends[1].Y) == (object.Kind == Meteorite) {
		ends[0], ends[1] = ends[1], ends[0]
	}
	return []spot{{object: object, at: rounded(ends[0]), weight: 0.5}, {object: object, at: rounded(ends[1])}}
}

func (t *tracker) add(screen Screen) {
	// A game may hide its projectiles for so long, as behind a banner, and then go on.
	const longestHidden = 6
	spots := spotsIn(screen, t.before)
	t.open = slices.DeleteFunc(t.open, func(track *Track) bool {
		unseen := screen.Time - track.LastSeen
		return unseen > longestHidden || unseen > longestGap && (!track.isFlight() || len(spots) > 0 && t.showedAny())
	})
	t.extendTracks(spots, screen.Time)
	t.beginTracks(spots, screen)
	t.before, t.time = spots, screen.Time
}

// A projectile may be left out of so many seconds of frames, as when it blinks.
const longestGap = 0.11

func (t *tracker) showedAny() bool { return len(t.before) > 0 }

func take(spots []spot, object *Object) {
	for index := range spots {
		spots[index].taken = spots[index].taken || spots[index].object == object
	}
}

// extendTracks gives each track its next sample, the best fits first.
func (t *tracker) extendTracks(spots []spot, time float64) {
	type pair struct {
		track *Track
		spot  int
		cost  float64
	}
	var pairs []pair
	for _, track := range t.open {
		forecast := track.forecast(time)
		for index, candidate := range spots {
			if cost, fits := forecast.costOf(candidate); fits {
				pairs = append(pairs, pair{track, index, cost})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.cost, b.cost) })
	for _, best := range pairs {
		track, next := best.track, spots[best.spot]
		if next.taken || track.LastSeen == time {
			continue
		}
		take(spots, next.object)
		track.LastSeen, track.Object = time, next.object.Object
		if next.at != track.Last().At {
			track.Samples = append(track.Samples, Sample{time, next.at})
		}
	}
}

// forecast is where a track should be next.
type forecast struct {
	*Track
	at    mathutil.Vector
	reach float64 // how far from there it may be. Its last step may be short.
}

func (t *Track) forecast(time float64) forecast {
	const slack = 5
	step := t.Velocity().Scale(min(time-t.LastSeen, longestGap))
	if len(t.Samples) == 2 { // its first step may have been a part of one
		return forecast{t, t.Last().At.Add(step), slack + 3*step.Length()}
	}
	return forecast{t, t.Last().At.Add(step), slack + 1.2*step.Length()}
}

const otherObjectCost = 10

func (f forecast) costOf(next spot) (cost float64, fits bool) {
	const sameSize, restingCost = 0.2, 4
	if !next.object.isLike(f.Class, f.Source) {
		return 0, false
	}
	distance, growth := mathutil.Distance(f.at, next.at), math.Abs(next.size-f.Size)
	cost = distance + min(growth, otherObjectCost)
	if next.object.Object != f.Object {
		cost += otherObjectCost
	}
	if next.at == f.Last().At {
		return cost + restingCost, growth <= sameSize*f.Size
	}
	return cost, next.moved && distance <= f.reach
}

// beginTracks starts one for each object that has moved since the frame before, and has none.
func (t *tracker) beginTracks(spots []spot, screen Screen) {
	var free []int
	for index, candidate := range spots {
		if candidate.moved && !candidate.taken {
			free = append(free, index)
		}
	}
	slices.SortStableFunc(free, func(a, b int) int { return cmp.Compare(spots[b].weight, spots[a].weight) })
	for _, index := range free {
		next := spots[index]
		if next.taken {
			continue
		}
		if first, found := t.origin(next); found {
			take(spots, next.object)
			take(t.before, first.object)
			t.begin(first, next, screen)
		}
	}
}

// origin returns the spot in the frame before that a new projectile has come from.
func (t *tracker) origin(next spot) (best spot, found bool) {
	longestStep := 130.0
	if next.object.Kind == Meteorite {
		longestStep = 40
	}
	lowest := math.Inf(1)
	for _, earlier := range t.before {
		distance := mathutil.Distance(earlier.at, next.at)
		cost := distance + 2*math.Abs(earlier.size-next.size)
		if earlier.object.Object != next.object.Object {
			cost += longestStep
		}
		isAlike := earlier.object.isLike(next.object.Class, next.object.Source)
		if !earlier.taken && isAlike && distance <= longestStep && cost < lowest {
			best, found, lowest = earlier, true, cost
		}
	}
	return best, found
}

// Meteorites begin above this share of the window's height, and missiles below it.
const horizon = 0.45

func (t *tracker) begin(first, next spot, screen Screen) {
	track := &Track{
		Kind: next.object.Kind, Owner: next.object.Owner, Source: next.object.Source,
		Size: next.size, LastSeen: screen.Time,
	}
	track.Samples = []Sample{{t.time, first.at}, {screen.Time, next.at}}
	isHigh := first.at.Y < horizon*screen.Size.Y
	switch {
	case t.isDebris(track), track.Kind == Meteorite && !isHigh:
		track.Kind = Other
	case track.Kind == Projectile && isHigh:
		track.Kind = Meteorite
	case track.Kind == Projectile:
		track.Kind = Missile
	}
	t.all, t.open = append(t.all, track), append(t.open, track)
}

// isDebris reports whether a track begins where its object has just ended a long flight.
func (t *tracker) isDebris(track *Track) bool {
	const longestAfter, furthest, recentTracks = 2, 60, 40
	return slices.ContainsFunc(t.all[max(len(t.all)-recentTracks, 0):], func(earlier *Track) bool {
		isSameObject := earlier.Object == track.Object && track.Class != ""
		hasJustEnded := earlier.LastSeen < track.LastSeen && track.First().Time-earlier.Last().Time < longestAfter
		return isSameObject && hasJustEnded && earlier.Length() > furthest &&
			mathutil.Distance(earlier.Last().At, track.First().At) < furthest
	})
}
