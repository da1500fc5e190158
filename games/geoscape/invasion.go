package geoscape

import (
	"cmp"
	"slices"

	"missile-command/games/geoscape/internal/combat"
	"missile-command/mathutil"
	"missile-command/scene"
)

// How the aliens' numbers grow.
const (
	firstArrivals   = 10 // saucers in ten days, at the pace of the first day
	mostSaucers     = 60
	cityRaidPercent = 45 // of waypoints lie near a city; the rest lie anywhere
	cityOutskirts   = 12
	waypointMargin  = 24 // from the edge of the map
)

// invade sends the next saucer when it is due.
func (w *War) invade() {
	w.arrivalTicks--
	if w.arrivalTicks > 0 {
		return
	}
	gap := w.rules.arrivalGap(w.Day())
	w.arrivalTicks = gap/2 + w.random.IntN(gap)
	if scene.Count[*Saucer](&w.scene) < mostSaucers {
		entry, class := w.entryPoint(), w.nextClass()
		w.scene.Add(&Saucer{body: bodyAt(entry), war: w, class: class, waypoint: w.waypointFor(class)})
	}
}

// nextClass brings scouts early in the war mode, and later ever more destroyers.
func (w *War) nextClass() combat.Class {
	const scoutDay, scoutPercent, destroyerDay, destroyersPerDay = 4, 18, 11, 2
	switch day := w.Day(); {
	case w.conflict != nil && day >= scoutDay && w.chance(scoutPercent):
		return combat.Scout
	case w.conflict != nil && day > destroyerDay && w.chance(destroyersPerDay*(day-destroyerDay)):
		return combat.Destroyer
	default:
		return combat.Raider
	}
}

func (w *War) waypointFor(class combat.Class) mathutil.Vector {
	if bases := w.bases(); class == combat.Scout {
		return bases[w.random.IntN(len(bases))].position
	}
	return w.randomWaypoint()
}

// arrivalGap returns the average ticks from one saucer to the next on a day.
func (r rules) arrivalGap(day int) int {
	return 10 * dayTicks / (firstArrivals + r.growthPerDay*(day-1))
}

func (w *War) randomWaypoint() mathutil.Vector {
	sky := MapArea().Inset(waypointMargin)
	if !w.chance(cityRaidPercent) {
		return w.randomPlace(sky)
	}
	cities := w.nations[w.random.IntN(len(w.nations))].Cities
	city := PlaceOf(cities[w.random.IntN(len(cities))])
	return sky.Clamp(w.randomPlace(mathutil.Rect{X: city.X, Y: city.Y}.Inset(-cityOutskirts)))
}

func (w *War) randomPlace(area mathutil.Rect) mathutil.Vector {
	return mathutil.Vector{X: area.X + float64(w.random.IntN(int(area.Width))), Y: area.Y + float64(w.random.IntN(int(area.Height)))}
}

// nearestEdge returns the point on the edge of the map that is nearest to place.
func nearestEdge(place mathutil.Vector) mathutil.Vector {
	edges := []mathutil.Vector{{Y: place.Y}, {X: mapWidth, Y: place.Y}, {X: place.X}, {X: place.X, Y: mapHeight}}
	return slices.MinFunc(edges, func(a, b mathutil.Vector) int {
		return cmp.Compare(mathutil.Distance(place, a), mathutil.Distance(place, b))
	})
}
