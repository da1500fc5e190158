package judge

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
	"missile-command/mathutil"
)

const withExtra = 3 // towers

func (g game) towers() []mathutil.Vector { return g.Watch.At(0).Towers() }

func hasMissile(shot frames.Shot) bool { return shot.Missile != nil }

// fired returns the single shots that gave a missile.
func (g game) fired() (shots []frames.Shot) {
	for _, flights := range g.shots {
		shots = append(shots, filter(flights.Shots, hasMissile)...)
	}
	return shots
}

// isCountSure reports whether the missiles bear out the number of towers. One
// object may draw all three, and a picture of a tower may stand for a life.
func (g game) isCountSure() bool {
	towers, used := g.towers(), map[int]bool{}
	if len(towers) == 0 {
		return false
	}
	for _, shot := range g.fired() {
		used[shot.Tower] = true
		if shot.Tower >= len(towers) || math.Abs(shot.Missile.First().At.X-towers[shot.Tower].X) > g.watch.Size.X/8 {
			return false
		}
	}
	return len(towers) == 1 || len(towers) == withExtra || len(used) == len(towers)
}

// towerCount is E1.
func towerCount(g game) result.Judgement {
	switch count := len(g.towers()); {
	case !g.isCountSure():
		return notChecked("The towers on the screen could not be counted.")
	case count == 1 || count == withExtra:
		return met("The tower is a class of its own, and the game shows %d.", count)
	default:
		return g.pictured(frames.PictureOfPlay, notMet("The game has %d towers. It must have one, or three with that extra.", count))
	}
}

// threeTowers is T1.
func threeTowers(g game) result.Judgement {
	switch count := len(g.towers()); {
	case !g.isCountSure():
		return towerCount(g)
	case count == withExtra:
		return met("The game shows three towers.")
	case count == 1:
		return notMet("Not attempted: there is one tower.")
	default:
		return towerCount(g)
	}
}

func (g game) towerName(index int) string {
	if len(g.towers()) != withExtra {
		return "the same tower"
	}
	return []string{"the left tower", "the middle tower", "the right tower"}[min(index, withExtra-1)]
}

// cooldown is E2. The assignment sets no length for it.
func cooldown(g game) result.Judgement {
	if len(g.burst.Shots) < frames.BurstClicks || !hasMissile(g.burst.Shots[0]) {
		return notChecked("The first of several fast clicks fired nothing, or the game ended too soon.")
	}
	quick, later := g.burst.Shots[:frames.BurstClicks], g.burst.Shots[frames.BurstClicks:]
	lastClick := quick[len(quick)-1].Time
	seconds := lastClick - quick[0].Time
	for index, shot := range quick[1:] {
		if before := quick[index]; hasMissile(shot) && hasMissile(before) && shot.Tower == before.Tower {
			count := len(filter(quick, func(other frames.Shot) bool { return hasMissile(other) && other.Tower == shot.Tower }))
			return g.pictured(frames.PictureOfBurst, notMet("%d clicks in %.1f s fired %d missiles from %s. A tower must cool down.", len(quick), seconds, count, g.towerName(shot.Tower)))
		}
	}
	nextClick := slices.Concat(g.Burst.Clicks, []frames.Click{{Time: math.Inf(1)}})[frames.BurstClicks].Time
	for _, missile := range g.burst.Missiles {
		if start := missile.First().Time; start > lastClick+frames.LongestReaction && start <= nextClick {
			return notMet("A missile left %.1f s after the last of %d fast clicks. A click during the cooldown must fire nothing, also later.", start-lastClick, len(quick))
		}
	}
	count := len(filter(quick, hasMissile))
	if count == len(quick) || len(g.fired()) < 2 && !slices.ContainsFunc(later, hasMissile) {
		return notChecked("%d clicks in %.1f s fired %d missiles, and no cooldown was seen to begin and end.", len(quick), seconds, count)
	}
	return met("%d clicks in %.1f s fired %d, and no tower fired at two clicks in a row. Nothing was fired afterwards, until a later click.", len(quick), seconds, count)
}

// nearestReadyTower is T2.
func nearestReadyTower(g game) result.Judgement {
	towers := g.towers()
	if three := threeTowers(g); three.Verdict != result.Met {
		return three
	} else if cooldown(g).Verdict != result.Met || firesAtMouse(g).Verdict != result.Met {
		return notChecked("This needs a cooldown (E2), and missiles that fly to the pointer (E5).")
	}
	// Only a shot long after the one before finds every tower ready for sure.
	const clearly = 1.15
	for _, flights := range g.shots {
		for index, shot := range flights.Shots {
			nearest := frames.Nearest(towers, shot.At)
			isReady := !slices.ContainsFunc(flights.Shots[:index], func(before frames.Shot) bool {
				return hasMissile(before) && before.Tower == nearest && shot.Time-before.Time < frames.LongestCooldown
			})
			if hasMissile(shot) && isReady && mathutil.Distance(towers[shot.Tower], shot.At) > clearly*mathutil.Distance(towers[nearest], shot.At) {
				return notMet("A click at (%.0f, %.0f) was nearest to %s, which was ready. But %s fired.", shot.At.X, shot.At.Y, g.towerName(nearest), g.towerName(shot.Tower))
			}
		}
	}
	return g.pictured(frames.PictureOfBurst, g.judgeFallback(towers))
}

// judgeFallback looks at which towers answered the fast clicks above the left one.
func (g game) judgeFallback(towers []mathutil.Vector) result.Judgement {
	quick := filter(g.burst.Shots[:frames.BurstClicks], hasMissile)
	wanted := []int{0, 1, 2}
	slices.SortStableFunc(wanted, func(a, b int) int {
		return cmp.Compare(mathutil.Distance(towers[a], quick[0].At), mathutil.Distance(towers[b], quick[0].At))
	})
	var order []int
	var names []string
	for _, shot := range quick {
		if !slices.Contains(order, shot.Tower) {
			order, names = append(order, shot.Tower), append(names, g.towerName(shot.Tower))
		}
	}
	seen := "Fast clicks above the left tower fired " + strings.Join(names, ", then ")
	switch {
	case slices.Equal(order, wanted) && slices.ContainsFunc(g.fired(), func(shot frames.Shot) bool { return shot.Tower == withExtra-1 }):
		return met("Each single shot came from the nearest tower. %s, and none while all were cooling.", seen)
	case len(order) == 1:
		return notMet("%s and no other. While it cools, the nearest of the others must fire.", seen)
	case !slices.Equal(order, wanted[:len(order)]):
		return notMet("%s. The nearest tower that is ready must fire.", seen)
	default:
		return notChecked("%s, which does not show the whole rule.", seen)
	}
}
