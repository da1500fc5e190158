package geoscape

import (
	"math/rand/v2"

	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The war counts ticks of its own. The campaign runs several of them in each of
// the program's ticks, or none, as the player chooses.
const (
	dayTicks   = 6000
	sweepTicks = 100 // radars look, orders go out and countries recover this often

	// Days is how long the player must hold out under the classic rules.
	Days = 30
)

const startingFunds = 500

// War is the rules of a campaign, apart from how it is shown and steered.
type War struct {
	world    *world.World
	scene    scene.Scene
	source   *rand.PCG // kept so that its state can be saved
	random   *rand.Rand
	listener Listener
	nations  []Nation
	news     []newsItem // the newest last
	tally    Tally
	captured int
	rules    rules
	conflict *conflict // nil under the classic rules

	ticks        int
	arrivalTicks int // until the next saucer
	funds        int
	manual       bool // craft wait for the player's orders
}

// Tally counts what the player's craft have done.
type Tally struct {
	ShotDown int `json:"shotDown"`
	Bombed   int `json:"bombed"`
	Salvaged int `json:"salvaged"`
}

func newWar(planet *world.World, listener Listener) *War {
	source := rand.NewPCG(planet.Seed, 1)
	w := &War{world: planet, source: source, random: rand.New(source), listener: listener, news: []newsItem{}, funds: startingFunds, rules: classicRules()}
	colors := Colors(planet)
	for index, country := range planet.Countries {
		w.nations = append(w.nations, Nation{Country: country, color: colors[index], support: fullSupport})
	}
	return w
}

// onNextWorld returns a new war by the same rules, on the world of the next seed.
func (w *War) onNextWorld() *War {
	next := newWar(world.Generate(w.world.Seed+1), w.listener)
	next.rules, next.conflict = w.rules, w.conflict
	return next
}

// update advances the war by one of its ticks.
func (w *War) update(seconds float64) {
	if w.over() {
		return
	}
	w.ticks++
	w.invade()
	w.scene.Update(seconds)
	w.workInLab()
	if w.ticks%sweepTicks == 0 {
		w.sweepRadars()
		w.launchAutomatically()
		w.recoverNations()
	}
	if w.ticks%dayTicks == 0 {
		w.funds += w.income()
		w.report(Happening{Kind: Paid})
	}
}

func (w *War) over() bool { return w.lost() || w.Won() }

// lost is true too of a war whose time has run out before the mothership fell.
func (w *War) lost() bool {
	return w.Collapsed() >= w.fatalCollapses() || (w.conflict != nil && w.isOutOfTime())
}

func (w *War) isOutOfTime() bool { return w.ticks >= w.rules.days*dayTicks }

// fatalCollapses is how many countries must fall for the war to be lost: half.
func (w *War) fatalCollapses() int { return (len(w.nations) + 1) / 2 }

// Won reports whether the world has held out to the end of the last day, or in the war mode whether the mothership has fallen.
func (w *War) Won() bool {
	if w.conflict != nil {
		return w.conflict.Victory
	}
	return w.isOutOfTime() && !w.lost()
}

// Day returns the day of the war, from 1.
func (w *War) Day() int { return min(1+w.ticks/dayTicks, w.rules.days) }

// Funds returns the money that the player has.
func (w *War) Funds() int { return w.funds }

// Tally returns what the player's craft have done so far.
func (w *War) Tally() Tally { return w.tally }

// World returns the planet that is fought over.
func (w *War) World() *world.World { return w.world }

// nationAt returns the nation whose land lies at place, or nil at sea.
func (w *War) nationAt(place mathutil.Vector) *Nation {
	if index, ok := w.world.CountryAt(cellAt(place)); ok {
		return &w.nations[index]
	}
	return nil
}

// chance reports true the given number of times in a hundred.
func (w *War) chance(percent int) bool { return w.random.IntN(100) < percent }
