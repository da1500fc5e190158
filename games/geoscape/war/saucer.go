package war

import (
	"missile-command/games/geoscape/war/combat"
	"missile-command/mathutil"
)

const (
	// RaidTicks is how long a saucer must stay landed to cut a nation's funding.
	RaidTicks = 6000

	signalTicks = 2400 // from a crash until a recovery ship sets out
)

// SaucerState is what a saucer is doing. A saved game holds its number.
type SaucerState int

// The states of a saucer.
const (
	Flying  SaucerState = 0 // to its waypoint, where it lands if a nation lies below
	Landed  SaucerState = 1 // until its raid is done, or it is bombed or captured
	Crashed SaucerState = 2 // until it is rescued, bombed or salvaged
	Gone    SaucerState = 3
)

func (s SaucerState) String() string {
	return [...]string{"flying", "landed", "crashed", "gone"}[s]
}

// Saucer is an alien raider.
type Saucer struct {
	Body
	State      SaucerState
	StateTicks int
	Waypoint   mathutil.Vector
	Detected   bool

	// These matter only in the war mode.
	Class     combat.Class
	damage    int
	heldUntil int // the war's tick until which a fight holds it where it is
}

// Alive is true until the saucer is bombed, salvaged or captured.
func (s *Saucer) Alive() bool { return s.State != Gone }

// Hull returns how much more damage it can take.
func (s *Saucer) Hull() int { return s.Class.Saucer().Hull - s.damage }

// HasFought reports whether it is damaged, or an interceptor has caught it.
func (s *Saucer) HasFought() bool { return s.damage > 0 || s.heldUntil > 0 }

// Supplies returns what troops would find in it. One that is taken whole has twice as much as its wreck.
func (s *Saucer) Supplies() int {
	const wholeScale = 2
	if s.State == Landed {
		return wholeScale * s.Class.Saucer().Supplies
	}
	return s.Class.Saucer().Supplies
}

// updateSaucer runs a saucer's state machine.
func (a *Aliens) updateSaucer(saucer *Saucer, seconds float64) {
	saucer.StateTicks++
	switch {
	case saucer.State == Flying && a.clock.Ticks <= saucer.heldUntil:
	case saucer.State == Flying && saucer.flyTo(saucer.Waypoint, saucer.Class.Saucer().Speed*seconds):
		a.arrive(saucer)
	case saucer.State == Landed && saucer.StateTicks >= RaidTicks:
		a.nations.raid(saucer)
		a.takeOff(saucer)
	case saucer.State == Crashed && saucer.StateTicks == signalTicks:
		a.units.add(&Rescuer{Body: BodyAt(nearestEdge(saucer.position)), wreck: saucer, bases: a.bases})
	}
}

func (a *Aliens) arrive(saucer *Saucer) {
	switch nation := a.nations.At(saucer.position); {
	case saucer.Class == combat.Scout:
		a.scout(saucer)
	case nation != nil && !nation.Collapsed():
		a.units.change(saucer, Landed)
		saucer.Detected = saucer.Detected && !a.ground.Hides(saucer)
	default:
		saucer.Waypoint = a.waypointFor(saucer.Class)
	}
}

// scout lets a saucer have a look at the base below, and then leave the map.
func (a *Aliens) scout(saucer *Saucer) {
	for _, base := range a.bases.List {
		if base.Site == saucer.position {
			a.attacks.find(base)
			saucer.Waypoint = nearestEdge(saucer.position)
			return
		}
	}
	a.units.change(saucer, Gone)
}

func (a *Aliens) takeOff(saucer *Saucer) {
	saucer.Waypoint = a.waypointFor(saucer.Class)
	if saucer.State == Crashed { // the recovery ship has mended it
		saucer.damage = 0
	}
	a.units.change(saucer, Flying)
}
