package frames

import (
	"cmp"
	"slices"

	"missile-command/mathutil"
)

// Lives is the number that the assignment gives a player.
const Lives = 3

// In seconds.
const (
	// LongestReaction is the time from a click to its missile.
	LongestReaction = 0.3
	// LongestCooldown is how long a tower is given to get ready.
	LongestCooldown = 6
	// A blast may grow for so long, and be seen a little before its missile's last sample.
	longestBlast, earliestBlast = 0.8, 0.1
)

// HighestGround is the share of the window's height below which a meteorite that ends has landed.
const HighestGround = 0.72

// Flights is the projectiles of one game, and what became of them.
type Flights struct {
	Missiles, Meteorites []*Track
	Shots                []Shot
	Landings             []Sample          // in order of time
	Killers              map[*Track]*Track // the missile that destroyed each meteorite
	End                  float64           // the time of the game's last frame
	Size                 mathutil.Vector
}

// Shot is a click, and the missile that it fired.
type Shot struct {
	Click
	Missile *Track // or nil
	Tower   int    // counted from the left
}

// Flights follows the projectiles up to the end of the game.
func (r Recording) Flights() Flights {
	play := Recording{Frames: r.Play()}
	tracker := Follow(play.Frames)
	flights := Flights{Missiles: tracker.Tracks(Missile), Meteorites: tracker.Tracks(Meteorite), Killers: map[*Track]*Track{}, End: play.Last().Time, Size: play.Last().Size}
	flights.findFates()
	for index, click := range r.Clicks {
		latest := click.Time + LongestReaction
		if latest >= flights.End {
			break
		} else if index+1 < len(r.Clicks) {
			latest = min(latest, r.Clicks[index+1].Time)
		}
		shot := Shot{Click: click}
		if found := slices.IndexFunc(flights.Missiles, func(missile *Track) bool { return click.Time < missile.First().Time && missile.First().Time <= latest }); found >= 0 {
			shot.Missile, shot.Tower = flights.Missiles[found], Nearest(play.At(click.Time).Towers(), flights.Missiles[found].First().At)
		}
		flights.Shots = append(flights.Shots, shot)
	}
	return flights
}

// findFates fills in the landings and the killers. A game may freeze or clear the sky when a life
// is lost. Of the meteorites that end at such a moment, only one has landed for sure.
func (f *Flights) findFates() {
	cleared := map[float64]bool{}
	for _, meteorite := range f.Meteorites {
		if landing, landed := f.Landing(meteorite); landed {
			f.Landings = append(f.Landings, landing)
		} else if killer := f.killer(meteorite); killer != nil {
			f.Killers[meteorite] = killer
		} else {
			cleared[meteorite.Last().Time] = true
		}
	}
	slices.SortStableFunc(f.Landings, func(a, b Sample) int { return cmp.Compare(a.Time, b.Time) })
	f.Landings = slices.CompactFunc(f.Landings, func(a, b Sample) bool { return a.Time == b.Time && cleared[a.Time] })
}

// Ended reports whether a projectile stopped or vanished before the game did.
func (f Flights) Ended(track *Track) bool { return track.Last().Time < f.End }

// Landing returns where a meteorite ended on the ground, or else fell out of the window.
func (f Flights) Landing(meteorite *Track) (Sample, bool) {
	landing := meteorite.Last()
	below := slices.IndexFunc(meteorite.Samples, func(sample Sample) bool { return sample.At.Y > f.Size.Y+meteorite.Size })
	if below >= 0 {
		landing = meteorite.Samples[below]
	}
	isInside := -meteorite.Size < landing.At.X && landing.At.X < f.Size.X+meteorite.Size
	return landing, (below >= 0 || f.Ended(meteorite)) && isInside && landing.At.Y > HighestGround*f.Size.Y
}

// killer returns the nearest missile that ended when a meteorite did, or just before it.
func (f Flights) killer(meteorite *Track) (nearest *Track) {
	distance := func(missile *Track) float64 { return mathutil.Distance(missile.Last().At, meteorite.Last().At) }
	for _, missile := range f.Missiles {
		delay := meteorite.Last().Time - missile.Last().Time
		if f.Ended(meteorite) && f.Ended(missile) && -earliestBlast < delay && delay < longestBlast && (nearest == nil || distance(missile) < distance(nearest)) {
			nearest = missile
		}
	}
	return nearest
}

// Speed returns the median speed of some projectiles, or 0 if there are none.
func Speed(tracks []*Track) float64 {
	var speeds []float64
	for _, track := range tracks {
		from, to := track.Samples[1], track.Samples[len(track.Samples)-2] // the ends may be parts of a step
		speeds = append(speeds, mathutil.Distance(from.At, to.At)/(to.Time-from.Time))
	}
	slices.Sort(speeds)
	if speeds == nil {
		return 0
	}
	return speeds[len(speeds)/2]
}
