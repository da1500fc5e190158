package geoscape

import (
	"missile-command/games/geoscape/internal/combat"
	"missile-command/games/geoscape/internal/research"
	"missile-command/games/geoscape/internal/status"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// In the war mode an interceptor must fight, and a saucer has a hull.

const (
	roundTicks   = 150
	repairTicks  = 1200 // at home, for each hit that a craft has taken
	acceptedRisk = 0.1  // of losing an interceptor that nobody has ordered out
)

func (s *Saucer) hull() int { return s.class.Saucer().Hull - s.damage }

func (c *Craft) fullArmour() int { return ifKnown(c.base.war, research.Alloys, 3, 5) }

// fightWith returns how a fight with saucer stands, or would begin.
func (c *Craft) fightWith(saucer *Saucer) combat.Fight {
	war := c.base.war
	return combat.Fight{
		Class: saucer.class, Hull: saucer.hull(), Armour: c.fullArmour() - c.damage, Shots: combat.Ammunition - c.shots,
		HitPercent: ifKnown(war, research.Guidance, 65, 90), Damage: ifKnown(war, research.Plasma, 1, 2),
	}
}

// isTooRisky reports whether only an order will send the craft against saucer.
func (c *Craft) isTooRisky(saucer *Saucer) bool {
	return c.base.war.conflict != nil && c.kind == Interceptor && c.fightWith(saucer).Odds()[combat.Lost] > acceptedRisk
}

// fight holds the saucer where it is, and plays a round whenever one is due.
func (c *Craft) fight() {
	war, saucer := c.base.war, c.target
	saucer.heldUntil = war.ticks + 1
	if c.stateTicks%roundTicks != 0 {
		return
	}
	before := c.fightWith(saucer)
	after := before.Round(war.chance)
	saucer.damage += before.Hull - max(after.Hull, 0)
	c.damage, c.shots = c.damage+before.Armour-after.Armour, c.shots+1
	war.report(Happening{Kind: Fired, Position: saucer.position, From: c.position})
	if after.Hull == before.Hull {
		war.report(Happening{Kind: status.Missed, Position: saucer.position})
	}
	if after.Armour < before.Armour {
		war.report(Happening{Kind: status.CraftHit, Position: c.position})
	}
	c.settle(after.Outcome())
}

func (c *Craft) settle(outcome combat.Outcome) {
	switch outcome {
	case combat.Won:
		c.target.crash()
	case combat.BrokenOff:
		c.base.war.report(Happening{Kind: status.BrokeOff, Position: c.position})
		c.turnHome()
	case combat.Lost:
		c.base.war.announce(status.CraftLost, c.position)
		c.destroy()
	}
}

func (w *War) bombDamage() int { return ifKnown(w, research.Plasma, 3, 5) }

// survivesBomb lets a landed saucer take a bomb, and reports whether it has any hull left.
func (s *Saucer) survivesBomb() bool {
	damage := s.war.bombDamage()
	if s.state != landed || s.hull() <= damage {
		return false
	}
	s.damage += damage
	return true
}

// drawPips draws a square for each point of hull or armour, dark for those that are lost.
func drawPips(target scene.RenderTarget, at mathutil.Vector, left, full int, color scene.Color) {
	const pitch, radius = 7, 2.2
	for pip := range full {
		if pip == left {
			color = art.Line
		}
		drawMarker(target, scene.Box.At(at.Add(mathutil.Vector{X: pitch * (float64(pip) - float64(full-1)/2)}), radius, color))
	}
}
