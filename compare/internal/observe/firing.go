package observe

import (
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

// Firing is what clicks did.
type Firing struct {
	Towers      []Tower // from left to right
	IsCountSure bool    // what is drawn and where missiles start agree on the towers
	Single      []Shot  // each long after the one before
	Blanks      []Blank // the single left clicks that gave no missile
	RightButton bool    // it fires, and the left does not
	Volleys     []Volley
	Cooldown    float64 // the shortest time between two shots of one tower, or 0 if none fired twice
}

// Shot is a missile, with the click that fired it.
type Shot struct {
	Game       int // which of the games with single shots
	Time       float64
	Click      mathutil.Vector
	Start, End mathutil.Vector
	Tower      int
	Speed      float64
	Leeway     float64 // how far from its true place it may seem to be: its size, and one step
	Bend       float64 // how far it strayed from a straight line
	Misses     float64 // how far from the click its line passed, or from the tower if it flew the other way
	Beyond     float64 // how far past the click it ended
	HasEnded   bool    // before the game did
	Lingered   float64 // for how long it was still drawn after it had stopped
	WasBlocked bool    // it ended on a meteorite
	Made       machine.Line
	Film       *Film
}

// Blank is a click that gave no missile.
type Blank struct {
	ShowsAtAim  bool // something new was soon drawn at the click
	ShowsOthers bool // or more was drawn elsewhere
	Film        *Film
}

// Volley is fast clicks at one place.
type Volley struct {
	At     mathutil.Vector
	Clicks []Click
	Late   float64 // how long after the last click a missile still left, or 0
	Film   *Film
}

// Click is one of a volley.
type Click struct {
	Time   float64
	Towers []int // that fired
}

// Missiles returns how many the volley fired.
func (v Volley) Missiles() (count int) {
	for _, click := range v.Clicks {
		count += len(click.Towers)
	}
	return count
}

// LongestRun returns the tower that fired at the most clicks in a row, and how many those were.
func (v Volley) LongestRun() (tower, longest int) {
	runs := map[int]int{}
	for _, click := range v.Clicks {
		next := map[int]int{}
		for _, fired := range click.Towers {
			next[fired] = runs[fired] + 1
			if next[fired] > longest {
				tower, longest = fired, next[fired]
			}
		}
		runs = next
	}
	return tower, longest
}

// Order returns the towers in the order in which they first fired.
func (v Volley) Order() (towers []int) {
	for _, click := range v.Clicks {
		isNew := func(tower int) bool { return !slices.Contains(towers, tower) }
		towers = append(towers, slice.Filter(click.Towers, isNew)...)
	}
	return towers
}

// Fire returns what the single shots and the volleys show.
func Fire(trials *recording.Trials) Firing {
	firing := Firing{RightButton: trials.RightButton}
	firing.Towers, firing.IsCountSure = towers(slices.Concat(trials.Shots, trials.Volleys))
	for game, seen := range trials.Shots {
		for _, shot := range singleShots(seen, firing.Towers) {
			shot.Game = game
			firing.Single = append(firing.Single, shot)
		}
	}
	withLeft := trials.Shots
	if trials.RightButton {
		withLeft = trials.Ignored
	}
	for _, seen := range withLeft {
		firing.Blanks = append(firing.Blanks, blanks(seen)...)
	}
	for _, seen := range trials.Volleys {
		if volley, wasFired := volleyIn(seen, firing.Towers); wasFired {
			firing.Volleys = append(firing.Volleys, volley)
		}
	}
	firing.Cooldown = shortestCooldown(firing.Volleys)
	return firing
}

// Drift returns where missiles end, as seen from their clicks, if that is the same for all.
func (f Firing) Drift() (drift mathutil.Vector, isSteady bool) {
	const steady = 20
	var across, down []float64
	shots := slice.Filter(f.Single, func(shot Shot) bool { return shot.HasEnded && !shot.WasBlocked })
	for _, shot := range shots {
		across, down = append(across, shot.End.X-shot.Click.X), append(down, shot.End.Y-shot.Click.Y)
	}
	drift = mathutil.Vector{X: recording.Median(across), Y: recording.Median(down)}
	fits := slice.Filter(shots, func(shot Shot) bool {
		return mathutil.Distance(shot.End, shot.Click.Add(drift)) < steady+shot.Leeway
	})
	return drift, len(fits) > 2 && 2*len(fits) > len(shots)
}

// HasSteadyDrift reports whether the missiles end at one offset from their clicks, as with the desktop's coordinates.
func (f Firing) HasSteadyDrift() bool {
	const clearly = 40
	drift, isSteady := f.Drift()
	return isSteady && drift.Length() > clearly
}

func singleShots(seen *recording.Recording, towers []Tower) (shots []Shot) {
	for _, fired := range seen.Shots() {
		for _, missile := range fired.Missiles {
			shot := shotOf(seen, fired.Input, missile)
			shot.Tower = towerAt(towers, shot.Start)
			shots = append(shots, shot)
		}
	}
	return shots
}

func shotOf(seen *recording.Recording, click recording.Input, missile *recording.Track) Shot {
	const pixels = 6
	start, end := missile.First().At, missile.Last()
	shot := Shot{
		Time: click.Time, Click: click.At, Start: start, End: end.At, Made: missile.Made,
		Speed: recording.Speed([]*recording.Track{missile}), Leeway: pixels + missile.Size + 1.5*missile.Step(),
		Bend: missile.Bend(), Misses: missile.Misses(click.At), Beyond: end.At.Sub(click.At).Dot(missile.Direction()),
		HasEnded: end.Time < seen.LastOfPlay(), Lingered: missile.LastSeen - end.Time,
		Film: filmBetween(seen, click.Time-0.5, end.Time+1, end.Time),
	}
	if missile.Direction().Dot(click.At.Sub(start)) < 0 {
		shot.Misses = mathutil.Distance(start, click.At)
	}
	shot.WasBlocked = slices.ContainsFunc(seen.Tracks(recording.Meteorite), func(meteorite *recording.Track) bool {
		return math.Abs(meteorite.Last().Time-end.Time) < atOnce &&
			mathutil.Distance(meteorite.Last().At, end.At) < 3*meteorite.Size+shot.Leeway
	})
	return shot
}

// Things that happen within so many seconds happen at once.
const atOnce = 0.15

// Overshoots reports whether the missile flew far past the click.
func (s Shot) Overshoots() bool {
	const far = 60
	return s.Beyond > far+s.Leeway && s.Misses < far
}

// CountOvershoots counts them in some recordings of single shots.
func CountOvershoots(games []*recording.Recording) (count int) {
	for _, seen := range games {
		count += len(slice.Filter(singleShots(seen, []Tower{{}}), Shot.Overshoots))
	}
	return count
}

func blanks(seen *recording.Recording) (all []Blank) {
	const longestFlight, near = 2.5, 50
	for _, shot := range seen.Shots() {
		if shot.Missiles != nil || shot.Time+recording.LongestReaction > seen.End {
			continue
		}
		isAtAim := func(call drawing.Call) bool { return mathutil.Distance(call.Bounds().Center(), shot.At) < near }
		blank := Blank{Film: filmOf(seen, shot.Time)}
		// A crosshair has followed the mouse by then.
		before, withCrosshair := seen.At(shot.Time).Scenery(), seen.At(shot.Time+0.01).Scenery()
		for _, screen := range seen.Between(shot.Time+0.01, min(shot.Time+longestFlight, seen.End)) {
			now := screen.Scenery()
			blank.ShowsAtAim = blank.ShowsAtAim ||
				len(slice.Filter(now, isAtAim)) > len(slice.Filter(withCrosshair, isAtAim))
			isSoon := screen.Time < shot.Time+recording.LongestReaction
			blank.ShowsOthers = blank.ShowsOthers || isSoon && (len(now) > len(before) || hasMissile(screen))
		}
		all = append(all, blank)
	}
	return all
}

func hasMissile(screen recording.Screen) bool {
	isMissile := func(object recording.Object) bool { return object.Kind == recording.Missile }
	return slices.ContainsFunc(screen.Objects, isMissile)
}

// volleyIn begins at the first click that fired, since a game may ignore clicks while it shows a banner.
func volleyIn(seen *recording.Recording, towers []Tower) (volley Volley, wasFired bool) {
	shots := slice.Filter(seen.Shots(), func(shot recording.Shot) bool {
		return shot.Time+2*atOnce < seen.LastOfPlay()
	})
	first := slices.IndexFunc(shots, func(shot recording.Shot) bool { return shot.Missiles != nil })
	if first < 0 {
		return volley, false
	}
	for _, shot := range shots[first:] {
		click := Click{Time: shot.Time}
		for _, missile := range shot.Missiles {
			click.Towers = append(click.Towers, towerAt(towers, missile.First().At))
		}
		volley.At, volley.Clicks = shot.At, append(volley.Clicks, click)
	}
	start, clicks := shots[first].Time, seen.Clicks()
	last := clicks[len(clicks)-1].Time
	volley.Film = filmBetween(seen, start-0.3, start+3, start+0.5)
	for _, missile := range seen.Tracks(recording.Missile) {
		muzzle := towers[towerAt(towers, missile.First().At)].Muzzle
		isFromTower := mathutil.Distance(missile.First().At, muzzle) < sameTower
		if late := missile.First().Time - last; late > recording.LongestReaction && isFromTower {
			volley.Late, volley.Film = late, filmOf(seen, missile.First().Time)
		}
	}
	return volley, true
}

func shortestCooldown(volleys []Volley) (shortest float64) {
	for _, volley := range volleys {
		firedAt := map[int]float64{}
		for _, click := range volley.Clicks {
			for _, tower := range click.Towers {
				if before, hasFired := firedAt[tower]; hasFired && (shortest == 0 || click.Time-before < shortest) {
					shortest = click.Time - before
				}
				firedAt[tower] = click.Time
			}
		}
	}
	return shortest
}
