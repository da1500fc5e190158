package war

import (
	"missile-command/games/geoscape/war/combat"
	"missile-command/mathutil"
)

const (
	firstArrivals    = 10 // saucers in ten days, at the pace of the first day
	mostSaucers      = 60
	alienLandPercent = 50 // of the saucers that could start from the aliens' own land do
	cityRaidPercent  = 45 // of waypoints lie near a city; the rest lie anywhere
	cityOutskirts    = 12
	waypointMargin   = 24 // from the edge of the map
)

// Aliens is the enemy. It sends saucers, chooses where they go, and runs the
// state machines of [Saucer] and [Rescuer].
type Aliens struct {
	ArrivalTicks int // until the next saucer

	rules   Rules
	clock   *Clock
	dice    *dice
	units   *Units
	news    *News
	nations *Nations
	ground  *Ground
	bases   *Bases
	attacks *Attacks
}

// invade sends the next saucer when it is due.
func (a *Aliens) invade() {
	a.ArrivalTicks--
	if a.ArrivalTicks > 0 {
		return
	}
	gap := a.rules.arrivalGap(a.clock.Day())
	a.ArrivalTicks = gap/2 + a.dice.IntN(gap)
	if a.units.saucerCount() < mostSaucers {
		entry, class := a.entryPoint(), a.nextClass()
		a.units.add(&Saucer{Body: BodyAt(entry), Class: class, Waypoint: a.waypointFor(class)})
	}
}

// entryPoint returns where a new saucer starts: at the edge of the map, or in
// the war mode often in the aliens' own land, if they have any.
func (a *Aliens) entryPoint() mathutil.Vector {
	edge := nearestEdge(a.dice.placeIn(MapArea()))
	if !a.rules.IsWarMode {
		return edge
	}
	capital := PlaceOf(a.randomNation().Capital())
	if a.nations.isAlienLand(capital) && a.dice.chance(alienLandPercent) {
		return capital
	}
	return edge
}

// nextClass brings scouts early in the war mode, and later ever more destroyers.
func (a *Aliens) nextClass() combat.Class {
	const scoutDay, scoutPercent, destroyerDay, destroyersPerDay = 4, 18, 11, 2
	switch day := a.clock.Day(); {
	case a.rules.IsWarMode && day >= scoutDay && a.dice.chance(scoutPercent):
		return combat.Scout
	case a.rules.IsWarMode && day > destroyerDay && a.dice.chance(destroyersPerDay*(day-destroyerDay)):
		return combat.Destroyer
	default:
		return combat.Raider
	}
}

func (a *Aliens) waypointFor(class combat.Class) mathutil.Vector {
	if class == combat.Scout {
		return a.bases.List[a.dice.IntN(len(a.bases.List))].Site
	}
	sky := MapArea().Inset(waypointMargin)
	if !a.dice.chance(cityRaidPercent) {
		return a.dice.placeIn(sky)
	}
	cities := a.randomNation().Cities
	city := PlaceOf(cities[a.dice.IntN(len(cities))])
	return sky.Clamp(a.dice.placeIn(mathutil.Rect{X: city.X, Y: city.Y}.Inset(-cityOutskirts)))
}

func (a *Aliens) randomNation() *Nation { return &a.nations.List[a.dice.IntN(len(a.nations.List))] }
