package war

import "missile-command/games/geoscape/war/combat"

const roundTicks = 150

// FightReport is how a fight between an interceptor and a saucer has ended.
type FightReport struct {
	Record      Record // of the interceptor, after the fight
	Enemy       combat.Class
	Outcome     combat.Outcome
	RepairTicks int // that the interceptor now needs
}

// fight is how an interceptor attacks in the war mode. It holds the saucer
// where it is, and plays a round of combat whenever one is due.
func (s *Sorties) fight(craft *Craft) {
	saucer := craft.Target
	saucer.heldUntil = s.clock.Ticks + 1
	if craft.StateTicks%roundTicks != 0 {
		return
	}
	before := craft.fightWith(saucer)
	after := before.Round(s.dice.chance)
	saucer.damage += before.Hull - max(after.Hull, 0)
	craft.Damage += before.Armour - after.Armour
	craft.shots++
	s.news.report(Happening{Kind: Fired, Position: saucer.position, From: craft.position})
	if after.Hull == before.Hull {
		s.news.report(Happening{Kind: Missed, Position: saucer.position})
	}
	if after.Armour < before.Armour {
		s.news.report(Happening{Kind: CraftHit, Position: craft.position})
	}
	s.settle(craft, after.Outcome())
}

func (s *Sorties) settle(craft *Craft, outcome combat.Outcome) {
	enemy := craft.Target.Class
	switch outcome {
	case combat.Undecided:
		return
	case combat.Won:
		s.shootDown(craft)
	case combat.BrokenOff:
		s.news.report(Happening{Kind: BrokeOff, Position: craft.position})
		craft.turnHome()
	case combat.Lost:
		craft.destroy()
		s.news.announce(CraftLost, craft.position)
	}
	s.LastFight = &FightReport{Record: craft.Record, Enemy: enemy, Outcome: outcome, RepairTicks: craft.RepairTicks()}
}
