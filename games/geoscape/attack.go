package geoscape

import (
	"cmp"
	"fmt"
	"slices"

	"missile-command/games/geoscape/internal/defence"
	"missile-command/games/geoscape/internal/research"
	"missile-command/games/geoscape/internal/status"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	warningTicks   = dayTicks / 2 // from a scout's find until the attack
	quietDays      = 6            // after an attack, until a scout can find a base again
	retreatDays    = 3            // that the mothership stays away
	repairPrice    = 50           // of a wrecked building that a base cannot do without
	mothershipHull = 62
	mostSoftening  = 14 // of that hull, one for each interceptor

	// These count the program's ticks.
	dialogGuardTicks = 30 // a click that was meant for the map or the sky chooses nothing
	questionTicks    = 20 * scene.TicksPerSecond
	resultTicks      = 8 * scene.TicksPerSecond
)

// attackPhase is how far an attack has got. A saved game holds its number.
type attackPhase int

const (
	asking attackPhase = iota // who is to fight
	defending
	reporting
)

// attack is a battle over a base, with the question before it and the result after. The war stands still meanwhile.
type attack struct {
	base   *Base
	battle *defence.Battle
	phase  attackPhase
	ticks  int // of this phase
}

// findBase is a scout's arrival at a base.
func (w *War) findBase(base *Base) {
	if war := w.conflict; war.Found == 0 && w.ticks >= war.AttackTick {
		war.Found, war.AttackTick = slices.Index(w.bases(), base)+1, w.ticks+warningTicks
		w.announce(status.BaseFound, base.position)
	}
}

// baseUnderAttack returns the base whose attack is due, or nil.
func (w *War) baseUnderAttack() *Base {
	if war := w.conflict; war != nil && war.Found > 0 && w.ticks >= war.AttackTick {
		return w.bases()[war.Found-1]
	}
	return nil
}

// finalObstacle says why the mothership cannot be attacked now, or is empty if it can.
func (w *War) finalObstacle() string {
	switch {
	case !w.knows(research.Orbit):
		return "Research its orbit first"
	case w.ticks < w.conflict.ReturnTick:
		return fmt.Sprintf("The mothership is out of reach until day %d", 1+w.conflict.ReturnTick/dayTicks)
	default:
		return ""
	}
}

// strongestBase is where the mothership is fought: the base with the most towers.
func (w *War) strongestBase() *Base {
	return slices.MaxFunc(w.bases(), func(a, b *Base) int {
		return cmp.Or(cmp.Compare(a.radars, b.radars), cmp.Compare(a.hangars, b.hangars))
	})
}

// battleAt returns the battle that what has been built and researched makes at a base.
func (w *War) battleAt(base *Base, isFinal bool) defence.Setup {
	setup := defence.Setup{
		Seed: w.world.Seed + uint64(w.ticks), Name: base.name, Terrain: w.terrainAt(base.position), Radars: base.radars, Hangars: base.hangars,
		MissileSpeed: ifKnown(w, research.Guidance, 620.0, 860), BlastRadius: ifKnown(w, research.Plasma, 50.0, 66),
		CoolsFaster: w.knows(research.Loaders), Shield: ifKnown(w, research.Alloys, 0, 3),
		Meteorites: (10 + 2*base.radars + w.Day()/2) * w.rules.attackStrength / 100, MeteoriteSpeed: 80 + float64(w.Day()),
	}
	if isFinal {
		interceptors := 0
		for _, other := range w.bases() {
			interceptors += other.Owned(Interceptor)
		}
		setup.Meteorites = setup.Meteorites * 3 / 2
		setup.MothershipHull = mothershipHull*w.rules.attackStrength/100 - min(interceptors, mostSoftening)
	}
	return setup
}

// settle takes a battle's result into the war.
func (a *attack) settle() {
	w, war := a.base.war, a.base.war.conflict
	radars, hangars := a.battle.Wrecked()
	w.funds = max(w.funds-a.repairCost(), 0)
	a.base.radars, a.base.hangars = max(a.base.radars-radars, 1), max(a.base.hangars-hangars, firstHangars)
	for _, craft := range a.base.fleet()[min(a.base.hangars, len(a.base.fleet())):] {
		craft.destroy()
	}
	war.Defences++
	war.Victory = a.battle.BeatMothership()
	if a.battle.MothershipHull > 0 {
		war.ReturnTick = w.ticks + retreatDays*dayTicks
	} else {
		war.Found, war.AttackTick = 0, w.ticks+quietDays*dayTicks
		w.announce(status.BaseAttacked, a.base.position)
	}
}

// repairCost is for the first radar and the first two hangars, which are built again at once.
func (a *attack) repairCost() int {
	radars, hangars := a.battle.Wrecked()
	return repairPrice * (max(1-(a.base.radars-radars), 0) + max(firstHangars-(a.base.hangars-hangars), 0))
}

func (a *attack) enter(phase attackPhase) { a.phase, a.ticks = phase, 0 }

// fight lets the player begin, or the gunners fight it all.
func (a *attack) fight(byPlayer bool) {
	if !byPlayer {
		a.battle.LeaveToCrew()
		a.enter(reporting)
		return
	}
	a.battle.Listener = func(kind int, at mathutil.Vector) {
		a.base.war.report(Happening{Kind: HappeningKind(kind), Position: at})
	}
	a.enter(defending)
}

// update advances by one of the program's ticks, and reports whether the attack is over.
func (a *attack) update(cursor mathutil.Vector) bool {
	a.ticks++
	switch {
	case a.phase == asking && a.ticks >= questionTicks:
		a.fight(false)
	case a.phase == defending && a.battle.Over():
		hasFaded := a.battle.Fade()
		if hasFaded {
			a.enter(reporting)
		}
	case a.phase == defending:
		a.battle.Update()
		a.battle.Aim(cursor)
	}
	return a.phase == reporting && a.ticks >= resultTicks
}
