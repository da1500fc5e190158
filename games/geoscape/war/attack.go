package war

import (
	"missile-command/games/geoscape/war/defence"
	"missile-command/mathutil"
	"missile-command/scene"
)

// How long an attack waits for the player, in the program's ticks.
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
	Ticks  int // of this phase

	news *News
}

// RepairCost is for the first radar and the first two hangars, which are built again at once.
func (a *Attack) RepairCost() int {
	radars, hangars := a.Battle.Wrecked()
	return repairPrice * (max(1-(a.Base.Radars-radars), 0) + max(FirstHangars-(a.Base.Hangars-hangars), 0))
}

// CraftLost returns how many craft have no hangar left. Those are the newest.
func (a *Attack) CraftLost() int {
	_, hangars := a.Battle.Wrecked()
	return max(len(a.Base.Fleet)-max(a.Base.Hangars-hangars, FirstHangars), 0)
}

// damageBase takes from the base what the battle has wrecked.
func (a *Attack) damageBase() {
	base := a.Base
	for range a.CraftLost() {
		base.Fleet[len(base.Fleet)-1].destroy()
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
	case a.Phase == Asking && a.Ticks >= QuestionTicks:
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
