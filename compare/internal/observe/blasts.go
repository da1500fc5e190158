package observe

import (
	"math"
	"slices"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

// Blasts is what the missiles did to the meteorites.
type Blasts struct {
	All    []Blast
	Kills  int
	Reach  float64 // the furthest from a blast that a meteorite was destroyed
	Height float64 // of the window
}

// Blast is the end of one missile.
type Blast struct {
	Destroyed []float64 // how far from it each was then
	Spared    []float64 // how far from it each got, for as long as a blast lasts
	Nearest   float64   // of those that were spared, as the missile arrived
	IsAlone   bool      // no other missile ended near it at about that time
	IsStaged  bool      // the pilot had moved a meteorite there
	Size      float64   // of a meteorite. A game may measure to its middle, its edge or its corner.
	Film      *Film
}

// Doubles returns the blasts that destroyed more than one.
func (b Blasts) Doubles() []Blast {
	return slice.Filter(b.All, func(blast Blast) bool { return len(blast.Destroyed) > 1 && blast.IsAlone })
}

// Halves returns the blasts that destroyed one, and spared another that was well within reach.
func (b Blasts) Halves() []Blast {
	return slice.Filter(b.All, func(blast Blast) bool {
		if len(blast.Destroyed) != 1 || len(blast.Spared) == 0 {
			return false
		}
		const onTarget = 15
		return slices.Min(blast.Spared) < b.Reach-blast.Size*0.75 || blast.Nearest < min(onTarget, b.Reach/2)
	})
}

// ShowsPairs reports whether it has been seen what a blast does to two meteorites.
func (b Blasts) ShowsPairs() bool { return len(b.Doubles()) > 0 || len(b.Halves()) > 1 }

// A blast may grow, or stay, for so long.
const longestBlast = 1.2

// kill is a meteorite that was destroyed in the sky.
type kill struct {
	meteorite, missile *recording.Track
	isPlain            bool // no other blast, and no chain of explosions, can explain it
}

func (k kill) distance() float64 {
	return mathutil.Distance(k.meteorite.Last().At, k.missile.Last().At)
}

func (k kill) delay() float64 { return k.meteorite.Last().Time - k.missile.Last().Time }

// kills gives each meteorite that ended in the sky to the nearest missile that had just ended.
func kills(seen *recording.Recording, ground float64) (all []kill) {
	meteorites, missiles := seen.Tracks(recording.Meteorite), seen.Tracks(recording.Missile)
	end := seen.LastOfPlay() - atOnce
	for _, meteorite := range meteorites {
		if meteorite.Last().Time >= end || !EndsInSky(meteorite, ground, seen.First().Size) {
			continue
		}
		// A game may clear the sky when another meteorite lands.
		wasCleared := slices.ContainsFunc(meteorites, func(other *recording.Track) bool {
			hasLanded := other.Last().At.Y > ground-3*other.Step()
			return hasLanded && math.Abs(other.Last().Time-meteorite.Last().Time) < atOnce
		})
		best := nearestKill(meteorite, missiles, end)
		if best.missile != nil && (!wasCleared || best.distance() < sameTower) {
			all = append(all, best)
		}
	}
	for index, next := range all {
		all[index].isPlain = !slices.ContainsFunc(all, next.mayBeChainedFrom)
	}
	return all
}

// nearestKill returns one with no missile if none ended at the right time, and before the end.
func nearestKill(meteorite *recording.Track, missiles []*recording.Track, end float64) (best kill) {
	for _, missile := range missiles {
		next := kill{meteorite, missile, true}
		isInTime := -atOnce < next.delay() && next.delay() < longestBlast && missile.Last().Time < end
		if isInTime && (best.missile == nil || next.distance() < best.distance()) {
			best = next
		}
	}
	return best
}

// mayBeChainedFrom reports whether another meteorite had just exploded, nearer than the missile did.
func (k kill) mayBeChainedFrom(earlier kill) bool {
	since := k.meteorite.Last().Time - earlier.meteorite.Last().Time
	isNearer := mathutil.Distance(k.meteorite.Last().At, earlier.meteorite.Last().At) < k.distance()
	return 0 < since && since < longestBlast && isNearer
}

// BlastsIn returns the blasts of some games.
func BlastsIn(games []*recording.Recording, ground float64) (blasts Blasts) {
	byGame := make([][]kill, len(games))
	var reaches, delays []float64
	for index, seen := range games {
		byGame[index], blasts.Height = kills(seen, ground), seen.First().Size.Y
		blasts.Kills += len(byGame[index])
		for _, next := range slice.Filter(byGame[index], func(next kill) bool { return next.isPlain }) {
			reaches, delays = append(reaches, next.distance()), append(delays, next.delay())
		}
	}
	blasts.Reach = secondLargest(reaches)
	for index, seen := range games {
		for _, missile := range seen.Tracks(recording.Missile) {
			if missile.Last().Time+longestBlast < seen.LastOfPlay() {
				blasts.All = append(blasts.All, blastOf(seen, missile, byGame[index], max(secondLargest(delays), 0)))
			}
		}
	}
	return blasts
}

// secondLargest keeps one odd case from setting a measure.
func secondLargest(numbers []float64) float64 {
	if len(numbers) < 2 {
		return 0
	}
	return slices.Sorted(slices.Values(numbers))[len(numbers)-2]
}

func blastOf(seen *recording.Recording, missile *recording.Track, kills []kill, lasts float64) Blast {
	end := missile.Last()
	blast := Blast{Nearest: math.Inf(1), Film: filmBetween(seen, end.Time-1.5, end.Time+1.2, end.Time+atOnce)}
	blast.IsAlone = !slices.ContainsFunc(seen.Tracks(recording.Missile), func(other *recording.Track) bool {
		const near = 200
		isNear := mathutil.Distance(other.Last().At, end.At) < near
		return other != missile && isNear && math.Abs(other.Last().Time-end.Time) < longestBlast
	})
	blast.IsStaged = slices.ContainsFunc(seen.Inputs, func(input recording.Input) bool {
		return input.Name == recording.MovedMeteorite && input.Time < end.Time
	})
	for _, meteorite := range seen.Tracks(recording.Meteorite) {
		if !meteorite.Flies(end.Time - atOnce) {
			continue
		}
		blast.Size = meteorite.Size
		distanceAt := func(time float64) float64 { return mathutil.Distance(meteorite.At(time), end.At) }
		index := slices.IndexFunc(kills, func(next kill) bool { return next.meteorite == meteorite })
		if index >= 0 && kills[index].missile == missile {
			blast.Destroyed = append(blast.Destroyed, kills[index].distance())
		} else if meteorite.Flies(end.Time + lasts + 2*atOnce) {
			blast.Spared = append(blast.Spared, max(distanceAt(end.Time), distanceAt(end.Time+lasts)))
			blast.Nearest = min(blast.Nearest, distanceAt(end.Time))
		}
	}
	return blast
}
