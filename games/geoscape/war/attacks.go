package war

import (
	"fmt"
	"slices"

	"missile-command/games/geoscape/war/defence"
	"missile-command/mathutil"
)

const (
	firstAttackDay = 4
	warningTicks   = DayTicks / 2 // from a scout's find until the attack
	quietDays      = 6            // after an attack, until a scout can find a base again
	mothershipHull = 62

	// RetreatDays is how long a mothership that has escaped stays away.
	RetreatDays = 3
	// MostSoftening is how much of the mothership's hull interceptors can take, one point each.
	MostSoftening = 14
)

// Attacks decides when a base is attacked and when the mothership can be, and
// takes each battle's result into the war. Under the classic rules there is none.
type Attacks struct {
	Current    *Attack // or nil. The war stands still meanwhile.
	Found      *Base   // that a scout has found, or nil
	AttackTick int     // when that base is attacked; if there is none, when one can next be found
	returnTick int     // when the mothership can be attacked again
	Defences   int     // battles that have been fought
	Victory    bool    // the mothership has fallen

	rules    Rules
	clock    *Clock
	treasury *Treasury
	upgrades *Upgrades
	news     *News
	nations  *Nations
	bases    *Bases
}

// IsIn reports whether there is an attack, and it is in a phase.
func (a *Attacks) IsIn(phase AttackPhase) bool { return a.Current != nil && a.Current.Phase == phase }

// FinalObstacle says why the mothership cannot be attacked now, or is empty if it can.
func (a *Attacks) FinalObstacle() string {
	switch {
	case !a.upgrades.reachesMothership():
		return "Research its orbit first"
	case a.clock.Ticks < a.returnTick:
		return fmt.Sprintf("The mothership is out of reach until day %d", 1+a.returnTick/DayTicks)
	default:
		return ""
	}
}

// FinalBattle returns the battle with the mothership as it would be now, at the strongest base.
func (a *Attacks) FinalBattle() defence.Setup {
	setup := a.battleAt(a.bases.strongest())
	setup.Meteorites = setup.Meteorites * 3 / 2
	setup.MothershipHull = mothershipHull*a.rules.attackStrength/100 - min(a.bases.Owned(Interceptor), MostSoftening)
	return setup
}

// battleAt returns the battle that what has been built and researched makes at a base.
func (a *Attacks) battleAt(base *Base) defence.Setup {
	setup := defence.Setup{
		Seed:           a.nations.World.Seed + uint64(a.clock.Ticks),
		Name:           base.Name,
		Terrain:        a.nations.terrainAt(base.Site),
		Radars:         base.Radars,
		Hangars:        base.Hangars,
		Meteorites:     (10 + 2*base.Radars + a.clock.Day()/2) * a.rules.attackStrength / 100,
		MeteoriteSpeed: 80 + float64(a.clock.Day()),
	}
	a.upgrades.armTowers(&setup)
	return setup
}

// find is a scout's arrival at a base.
func (a *Attacks) find(base *Base) {
	if a.Found == nil && a.clock.Ticks >= a.AttackTick {
		a.Found, a.AttackTick = base, a.clock.Ticks+warningTicks
		a.news.announce(BaseFound, base.Site)
	}
}

// foundNumber returns the place of the found base among the bases, from 1, or 0.
func (a *Attacks) foundNumber() int { return slices.Index(a.bases.List, a.Found) + 1 }

func (a *Attacks) isDue() bool { return a.Found != nil && a.clock.Ticks >= a.AttackTick }

func (a *Attacks) beginIfDue() {
	if a.isDue() {
		a.begin(a.Found, defence.New(a.battleAt(a.Found)))
	}
}

func (a *Attacks) beginFinal() {
	a.begin(a.bases.strongest(), defence.New(a.FinalBattle()))
	a.Current.fight(true)
}

func (a *Attacks) begin(base *Base, battle *defence.Battle) {
	a.Current = &Attack{Base: base, Battle: battle, news: a.news}
}

func (a *Attacks) update(aim mathutil.Vector) {
	if a.Current == nil {
		return
	}
	a.Current.update(aim)
	if a.IsIn(Reporting) && !a.Current.Waits && a.Current.Ticks >= ResultTicks {
		a.settle()
	}
}

// settle ends the attack, and takes its result into the war.
func (a *Attacks) settle() {
	attack := a.Current
	a.Current = nil
	a.treasury.pay(attack.RepairCost())
	attack.damageBase()
	a.Defences++
	a.Victory = attack.Battle.BeatMothership()
	if attack.Battle.MothershipHull > 0 {
		a.returnTick = a.clock.Ticks + RetreatDays*DayTicks
	} else {
		a.Found, a.AttackTick = nil, a.clock.Ticks+quietDays*DayTicks
		a.news.announce(BaseAttacked, attack.Base.Site)
	}
}
