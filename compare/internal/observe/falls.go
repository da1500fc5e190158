package observe

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

// Fall is the flight of one meteorite.
type Fall struct {
	Angle     float64 // in degrees from straight down
	Bend      float64 // how far it strayed from a straight line, less its own size
	IsFromSky bool
	Game      int // the same for the falls of one game
	Made      machine.Line
	Film      *Film
}

func falls(games []*recording.Recording) (all []Fall) {
	const shortestPath, sky = 100, 0.3
	for game, seen := range games {
		for _, track := range seen.Tracks(recording.Meteorite) {
			if track.Length() < shortestPath {
				continue
			}
			direction := track.Direction()
			all = append(all, Fall{
				Angle: math.Atan2(direction.X, direction.Y) * 180 / math.Pi, Bend: track.Bend() - track.Size/2,
				IsFromSky: track.First().At.Y < sky*seen.First().Size.Y, Made: track.Made, Game: game,
				Film: filmBetween(seen, track.First().Time, track.Last().Time+0.5, track.Last().Time-0.3),
			})
		}
	}
	return all
}

// A meteorite that ends below this share of the window's height, with no missile near, has landed.
const lowSky = 0.6

// arrival is a meteorite that has got to the ground, or out of the window.
type arrival struct {
	*recording.Track
	time     float64
	from     float64 // the earliest at which the game may count it
	isInside bool    // it is in the window, and not beside it
}

// arrivals returns them in order of time. A game may clear or freeze the sky when a life is
// lost, so of the meteorites that end at one moment only the lowest have landed.
func arrivals(seen *recording.Recording) (all []arrival) {
	tracks, size := seen.Tracks(recording.Meteorite), seen.First().Size
	for _, track := range tracks {
		last := track.Last()
		found := arrival{Track: track, time: last.Time, from: last.Time - atOnce}
		found.isInside = track.Size < last.At.X && last.At.X < size.X-track.Size
		isLower := func(other *recording.Track) bool {
			endsTogether := math.Abs(other.Last().Time-last.Time) < atOnce/3
			isInWindow := other.Last().At.Y <= size.Y+other.Size+other.Step()
			return endsTogether && isInWindow && other.Last().At.Y > last.At.Y+2*track.Step()+track.Size/2
		}
		hasEnded := last.Time < seen.Last().Time-atOnce
		switch {
		case last.At.Y > size.Y+track.Size+track.Step():
			found.time, found.from = passes(track, size.Y), passes(track, 0.8*size.Y)
			found.isInside = 0 < track.At(found.time).X && track.At(found.time).X < size.X
		case !found.isInside && (hasEnded || last.At.X < 0 || last.At.X > size.X) && leaves(track, size):
			// It has left by a side, and counts as it is.
		case !hasEnded && !seen.HasEnded() || last.At.Y < lowSky*size.Y || slices.ContainsFunc(tracks, isLower):
			continue
		}
		all = append(all, found)
	}
	slices.SortStableFunc(all, func(a, b arrival) int { return cmp.Compare(a.time, b.time) })
	return all
}

// leaves reports whether a meteorite at a side of the window was on its way out.
func leaves(track *recording.Track, size mathutil.Vector) bool {
	last := track.Last().At
	return (last.X < size.X/2) == (track.Direction().X < 0) && (last.X < track.Step() || last.X > size.X-track.Step())
}

// passes returns when a meteorite first was below a level.
func passes(track *recording.Track, level float64) float64 {
	index := slices.IndexFunc(track.Samples, func(sample recording.Sample) bool { return sample.At.Y > level })
	return track.Samples[max(index, 0)].Time
}

func (a arrival) isLow(size mathutil.Vector) bool { return a.Last().At.Y >= lowSky*size.Y }

// CountLandings returns how many meteorites have reached the ground in a game.
func CountLandings(seen *recording.Recording) int {
	return len(slice.Filter(arrivals(seen), func(found arrival) bool { return found.isLow(seen.First().Size) }))
}

// Ground returns how far down a meteorite gets, from games in which nothing was fired.
func Ground(idle []*recording.Recording) float64 {
	const usual = 0.88
	var levels []float64
	height := 0.0
	for _, seen := range idle {
		height = seen.First().Size.Y
		for _, landing := range arrivals(seen) {
			if landing.isInside {
				levels = append(levels, min(landing.Last().At.Y, height))
			}
		}
	}
	return cmp.Or(recording.Median(levels), usual*height)
}

// EndsInSky reports whether a meteorite's last place is inside the window, and clear of the ground.
func EndsInSky(track *recording.Track, ground float64, size mathutil.Vector) bool {
	const margin = 8
	last := track.Last().At
	return last.Y < ground-2*track.Step()-margin && 0 < last.X && last.X < size.X && !leaves(track, size)
}
