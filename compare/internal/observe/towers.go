package observe

import (
	"cmp"
	"slices"

	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// Tower is something that is drawn by the tower's class, or that missiles start from.
type Tower struct {
	Box    mathutil.Rect // empty if it could not be traced to its class
	Muzzle mathutil.Vector
}

// Missiles that start within so many pixels of each other come from one tower, whose barrel may turn.
const sameTower = 100

func towerAt(towers []Tower, start mathutil.Vector) int {
	var muzzles []mathutil.Vector
	for _, tower := range towers {
		muzzles = append(muzzles, tower.Muzzle)
	}
	return recording.Nearest(muzzles, start)
}

// towers joins what is drawn with where the missiles start.
func towers(games []*recording.Recording) (found []Tower, isSure bool) {
	const fewestShots = 6
	if len(games) == 0 {
		return nil, false
	}
	drawn := drawnTowers(games[0])
	starts, shots := launchSites(games)
	for _, box := range drawn {
		found = append(found, Tower{box, box.Center()})
	}
	used := map[int]bool{}
	for _, start := range starts {
		nearest := towerAt(found, start)
		if len(found) == 0 || used[nearest] || mathutil.Distance(found[nearest].Box.Clamp(start), start) > sameTower {
			return untracedTowers(starts), shots >= fewestShots && (len(drawn) == 0 || len(starts) > len(drawn))
		}
		found[nearest].Muzzle, used[nearest] = start, true
	}
	// What never fires may be a city, or a life, that the tower's class draws.
	if len(starts) == 3 && len(drawn) > 3 {
		return untracedTowers(starts), false
	}
	return found, len(drawn) == 1 || len(drawn) == 3 || len(drawn) > 0 && len(starts) == len(drawn)
}

func untracedTowers(starts []mathutil.Vector) (found []Tower) {
	for _, start := range starts {
		found = append(found, Tower{Muzzle: start})
	}
	return found
}

// drawnTowers looks when the first meteorite comes, by when any banner is over.
func drawnTowers(seen *recording.Recording) []mathutil.Rect {
	if meteorites := seen.Tracks(recording.Meteorite); len(meteorites) > 0 {
		return seen.At(meteorites[0].Samples[1].Time).Towers()
	}
	return seen.At(seen.First().Time + 1).Towers()
}

// launchSites returns the places that missiles start from, from left to right.
func launchSites(games []*recording.Recording) (sites []mathutil.Vector, shots int) {
	var counts []float64
	for _, seen := range games {
		for _, shot := range seen.Shots() {
			for _, missile := range shot.Missiles {
				start := missile.First().At.Sub(missile.Direction().Scale(missile.Step() / 2))
				site := recording.Nearest(sites, start)
				shots++
				if len(sites) == 0 || mathutil.Distance(sites[site], start) > sameTower {
					site, sites, counts = len(sites), append(sites, start), append(counts, 0)
				}
				counts[site]++
				sites[site] = mathutil.Lerp(sites[site], start, 1/counts[site])
			}
		}
	}
	slices.SortFunc(sites, func(a, b mathutil.Vector) int { return cmp.Compare(a.X, b.X) })
	return sites, shots
}
