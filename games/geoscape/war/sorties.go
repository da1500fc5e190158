package war

import (
	"missile-command/games/geoscape/war/research"
	"missile-command/mathutil"
)

// What a troop lander earns for a wreck, and for a landed saucer that it takes whole.
const (
	SalvageReward = 40
	CaptureReward = 120
)

// Tally counts what the player's craft have done.
type Tally struct {
	ShotDown int `json:"shotDown"`
	Bombed   int `json:"bombed"`
	Salvaged int `json:"salvaged"`
}

// Sorties flies each craft from its launch until it is ready again, and counts the results.
type Sorties struct {
	Tally     Tally
	Captured  int          // a save holds it apart from the tally
	LastFight *FightReport // or nil. It is not saved.

	rules    Rules
	clock    *Clock
	dice     *dice
	units    *Units
	treasury *Treasury
	lab      *research.Lab
	news     *News
}

// update runs a craft's state machine.
func (s *Sorties) update(craft *Craft, seconds float64) {
	if craft.State == Ready {
		return
	}
	craft.StateTicks++
	switch {
	case craft.Target != nil && !craft.hasContact(craft.Target):
		craft.turnHome()
	case craft.State == Pursuing:
		s.pursue(craft, seconds)
	case craft.State == Fighting:
		s.fight(craft)
	case craft.State == Salvaging && craft.StateTicks >= craft.WorkTicks():
		s.salvage(craft)
	case craft.State == Capturing && craft.StateTicks >= craft.WorkTicks():
		s.capture(craft)
	case craft.State == Returning && craft.flyTo(craft.base.Site, craft.speed()*seconds):
		craft.become(Rearming)
	case craft.State == Rearming && craft.isRearmed():
		craft.Damage, craft.shots = 0, 0
		craft.become(Ready)
	}
}

func (s *Sorties) pursue(craft *Craft, seconds float64) {
	craft.flyTo(craft.Target.position, craft.speed()*seconds)
	switch {
	case mathutil.Distance(craft.position, craft.Target.position) > craft.Kind.reach():
	case craft.Kind.Captures(craft.Target):
		craft.become(Capturing)
	case craft.Kind == Lander:
		craft.become(Salvaging)
	case craft.Kind == Interceptor && s.rules.IsWarMode:
		craft.become(Fighting)
	default:
		s.fire(craft)
	}
}

// fire always hits. The saucer's change of state sends the craft home.
func (s *Sorties) fire(craft *Craft) {
	saucer, bombDamage := craft.Target, craft.upgrades.BombDamage()
	s.news.report(Happening{Kind: Fired, Position: saucer.position, From: craft.position})
	switch {
	case craft.Kind == Interceptor:
		s.shootDown(craft)
	case saucer.State == Landed && saucer.Hull() > bombDamage:
		saucer.damage += bombDamage
		craft.turnHome()
	default:
		s.Tally.Bombed++
		craft.Record.Victories++
		s.news.announce(Bombed, saucer.position)
		s.units.change(saucer, Gone)
	}
}

func (s *Sorties) shootDown(interceptor *Craft) {
	saucer := interceptor.Target
	interceptor.Record.Victories++
	s.Tally.ShotDown++
	s.news.announce(ShotDown, saucer.position)
	s.units.change(saucer, Crashed)
}

func (s *Sorties) salvage(lander *Craft) {
	s.treasury.Funds += SalvageReward
	s.Tally.Salvaged++
	lander.Record.Victories++
	s.takeSupplies(lander.Target)
	s.news.announce(Salvaged, lander.position)
	s.units.change(lander.Target, Gone)
}

func (s *Sorties) capture(lander *Craft) {
	saucer := lander.Target
	lander.Record.Victories++
	s.treasury.Funds += CaptureReward
	s.Captured++
	s.takeSupplies(saucer)
	s.news.announce(Captured, saucer.position)
	s.units.change(saucer, Gone)
}

func (s *Sorties) takeSupplies(saucer *Saucer) {
	if s.rules.IsWarMode {
		s.lab.Supplies += saucer.Supplies()
		s.news.report(Happening{Kind: Supplied, Position: saucer.position})
	}
}
