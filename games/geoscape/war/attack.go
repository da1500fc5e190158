package war

import (
	"slices"

	"missile-command/games/geoscape/war/defence"
	"missile-command/mathutil"
	"missile-command/scene"
)

// How long an attack waits for the player, in the program's ticks, unless [War.WaitForPlayer] is ordered.
const (
	QuestionTicks = 20 * scene.TicksPerSecond // then the gunners fight
	ResultTicks   = 8 * scene.TicksPerSecond  // then the war goes on
)

const repairPrice = 50 // of a wrecked building that a base cannot do without

// AttackPhase is how far an attack has got. A saved game holds its number.
type AttackPhase int

// The phases of an attack.
const (
	Asking    AttackPhase = 0 // who is to fight
	Defending AttackPhase = 1 // the player fights
	Reporting AttackPhase = 2 // the battle has its result
)

// Attack is a battle over a base, with the question before it and the result after.
type Attack struct {
	Base   *Base
	Battle *defence.Battle
	Phase  AttackPhase
	Ticks  int  // of this phase
	Waits  bool // for the player, however long that takes. It is not saved.

	news *News
}

// RepairCost is for the first radar and the first two hangars, which are built again at once.
func (a *Attack) RepairCost() int {
	radars, hangars := a.Battle.Wrecked()
	return repairPrice * (max(1-(a.Base.Radars-radars), 0) + max(FirstHangars-(a.Base.Hangars-hangars), 0))
}

// CraftLost returns the craft that have no hangar left. Those are the newest.
func (a *Attack) CraftLost() []*Craft {
	_, hangars := a.Battle.Wrecked()
	kept := min(max(a.Base.Hangars-hangars, FirstHangars), len(a.Base.Fleet))
	return slices.Clone(a.Base.Fleet[kept:])
}

// ReplacementCost is the price of all that is lost, and is not built again at once.
func (a *Attack) ReplacementCost() int {
	radars, hangars := a.Battle.Wrecked()
	cost := Radar.Price()*min(radars, a.Base.Radars-1) + Hangar.Price()*min(hangars, a.Base.Hangars-FirstHangars)
	for _, craft := range a.CraftLost() {
		cost += craft.Kind.Price()
	}
	return cost
}

// damageBase takes from the base what the battle has wrecked.
func (a *Attack) damageBase() {
	base := a.Base
	for _, craft := range a.CraftLost() {
		craft.destroy()
	}
	radars, hangars := a.Battle.Wrecked()
	base.Radars, base.Hangars = max(base.Radars-radars, 1), max(base.Hangars-hangars, FirstHangars)
}

func (a *Attack) enter(phase AttackPhase) { a.Phase, a.Ticks = phase, 0 }

// fight lets the player begin, or the gunners fight it all.
func (a *Attack) fight(byPlayer bool) {
	if !byPlayer {
		a.Battle.LeaveToCrew()
		a.enter(Reporting)
		return
	}
	a.Battle.Listener = func(kind defence.HappeningKind, at mathutil.Vector) {
		a.news.report(Happening{Kind: Fought, Position: at, InBattle: kind})
	}
	a.enter(Defending)
}

// update advances by one of the program's ticks.
func (a *Attack) update(aim mathutil.Vector) {
	a.Ticks++
	switch {
	case a.Phase == Asking && !a.Waits && a.Ticks >= QuestionTicks:
		a.fight(false)
	case a.Phase == Defending && a.Battle.Over():
		hasFaded := a.Battle.Fade()
		if hasFaded {
			a.enter(Reporting)
		}
	case a.Phase == Defending:
		a.Battle.Update()
		a.Battle.Aim(aim)
	}
}
