// Package war is the rules of Geoscape. It draws nothing and reads no input.
//
// Start at [War]. Other packages read its exported fields, and change it only
// through the methods of War: those in this file, and the orders in orders.go.
package war

import (
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
)

// Radars look, craft launch and countries recover this often.
const sweepTicks = 100

// War is one campaign. Each of its parts owns its own state, and knows only
// parts that stand above it in this list.
type War struct {
	Rules   Rules
	Pace    Pace
	Lessons []int // the numbers of those that the player has had. No rule depends on them.

	Clock    *Clock
	dice     *dice
	Units    *Units
	Treasury *Treasury
	Lab      *research.Lab // it stays empty under the classic rules
	Upgrades *Upgrades
	News     *News
	Nations  *Nations
	Ground   *Ground
	Roster   *Roster

	Bases      *Bases
	Attacks    *Attacks
	Aliens     *Aliens
	Dispatcher *Dispatcher
	Sorties    *Sorties
}

// New returns a war that waits for its first base. The same world, rules and
// orders give the same war.
func New(planet *world.World, rules Rules) *War {
	clock, dice, units := &Clock{days: rules.Days}, newDice(planet.Seed), &Units{}
	treasury := &Treasury{Funds: StartingFunds}
	lab := &research.Lab{Done: []research.Project{}}
	upgrades := &Upgrades{lab: lab}
	news := &News{Items: []NewsItem{}, clock: clock}
	nations := newNations(planet, news)
	ground := &Ground{matters: rules.IsWarMode, nations: nations, upgrades: upgrades}
	roster := &Roster{clock: clock}
	bases := &Bases{
		rules: rules, units: units, treasury: treasury, upgrades: upgrades, news: news, ground: ground, roster: roster,
	}
	attacks := &Attacks{
		AttackTick: firstAttackDay * DayTicks,

		rules: rules, clock: clock, treasury: treasury, upgrades: upgrades,
		news: news, nations: nations, bases: bases,
	}
	return &War{
		Rules: rules, Pace: Normal,
		Clock: clock, dice: dice, Units: units, Treasury: treasury, Lab: lab, Upgrades: upgrades,
		News: news, Nations: nations, Ground: ground, Roster: roster, Bases: bases, Attacks: attacks,
		Aliens: &Aliens{
			rules: rules, clock: clock, dice: dice, units: units, news: news,
			nations: nations, ground: ground, bases: bases, attacks: attacks,
		},
		Dispatcher: &Dispatcher{rules: rules, units: units, news: news, bases: bases},
		Sorties: &Sorties{
			rules: rules, clock: clock, dice: dice, units: units, treasury: treasury, lab: lab, news: news,
		},
	}
}

// Listen names who is told what happens from now on.
func (w *War) Listen(listener Listener) { w.News.listener = listener }

// Update runs as many of the war's ticks as the pace asks for. The war stands
// still before its first base and during an attack, which [War.UpdateAttack] advances.
func (w *War) Update(seconds float64) {
	for range w.Pace.WarTicks() {
		if w.Over() || len(w.Bases.List) == 0 || w.Attacks.Current != nil {
			return
		}
		w.tick(seconds)
		if !w.Over() {
			w.Attacks.beginIfDue()
		}
	}
}

// tick advances the war by one of its own ticks.
func (w *War) tick(seconds float64) {
	w.Clock.Ticks++
	w.Aliens.invade()
	w.moveUnits(seconds)
	w.workInLab()
	if w.Clock.Ticks%sweepTicks == 0 {
		w.Bases.sweepRadars(w.dice)
		w.Dispatcher.launchAutomatically()
		w.Nations.recover()
	}
	if w.Clock.Ticks%DayTicks == 0 {
		w.collectIncome()
	}
}

// moveUnits lets each unit act, the oldest first. One that is added meanwhile waits for the next tick.
func (w *War) moveUnits(seconds float64) {
	for unit := range w.Units.All() {
		switch unit := unit.(type) {
		case *Craft:
			w.Sorties.update(unit, seconds)
		case *Saucer:
			w.Aliens.updateSaucer(unit, seconds)
		case *Rescuer:
			w.Aliens.updateRescuer(unit, seconds)
		}
	}
	w.Units.removeDead()
}

func (w *War) workInLab() {
	isDone := w.Lab.Work(DayTicks)
	if isDone {
		w.News.announce(Researched, w.Bases.List[0].Site)
	}
}

func (w *War) collectIncome() {
	w.Treasury.Funds += w.Nations.Income()
	w.News.report(Happening{Kind: Paid})
}

// RememberPositions notes where each unit is now, for [Body.Between]. No rule depends on it.
func (w *War) RememberPositions() {
	for unit := range all[mover](w.Units) {
		unit.rememberPosition()
	}
}

// Over reports whether the war is won or lost.
func (w *War) Over() bool { return w.lost() || w.Won() }

// Won reports whether the world has held out to the end of the last day, or in
// the war mode whether the mothership has fallen.
func (w *War) Won() bool {
	if w.Rules.IsWarMode {
		return w.Attacks.Victory
	}
	return w.Clock.IsOut() && !w.lost()
}

// lost is true too of a war whose time has run out before the mothership fell.
func (w *War) lost() bool {
	return w.Nations.Collapsed() >= w.Nations.FatalCollapses() || (w.Rules.IsWarMode && w.Clock.IsOut())
}
