// Package autopilot plays Arcade with one hand on the mouse and the other on
// the three base keys, knowing only what the scene shows.
package autopilot

import (
	"math"
	"math/rand/v2"

	"missile-command/games/arcade"
	"missile-command/mathutil"
	"missile-command/scene"
)

// What keeps the pilot human.
const (
	reactionTicks = 20  // from one shot until the hand moves again
	handSpeed     = 360 // field units a second
	aimError      = 3   // standard deviation on each axis, in field units
	noticeHeight  = 190 // it has not yet seen what is higher
)

// How far ahead of an enemy a shot should burst, in ticks of the enemy's flight.
const (
	usualLead = 16 // so that the blast has grown when it is met
	bombLead  = 2  // too near to be dodged
)

// Pilot plays one battle, as its first player.
type Pilot struct {
	battle    *arcade.Battle
	random    *rand.Rand
	waitTicks int
	slip      mathutil.Vector // the next shot's aim error
}

// New returns a pilot for battle, whose mistakes follow from the seed.
func New(battle *arcade.Battle, seed uint64) *Pilot {
	return &Pilot{battle: battle, random: rand.New(rand.NewPCG(seed, 1))}
}

// Next returns this tick's move of the mouse or press of a key, if there is one.
func (p *Pilot) Next() (scene.Event, bool) {
	p.waitTicks--
	if p.waitTicks >= 0 || !p.battle.Armed() || scene.Count[*arcade.Shot](p.battle.Scene()) == arcade.MostShots {
		return scene.Event{}, false
	}
	shot, found := p.mostUrgent()
	if !found {
		return scene.Event{}, false
	}
	const nearEnough = 1.5 // the goal moves on while the hand does
	hand, goal := p.battle.Players()[0].Aim(), arcade.Sky().Clamp(shot.point.Add(p.slip))
	if mathutil.Distance(hand, goal) > nearEnough {
		hand = mathutil.MoveTowards(hand, goal, handSpeed*scene.Step)
		return scene.Event{Kind: scene.MouseMoved, Position: p.battle.View().Apply(hand)}, true
	}
	p.waitTicks = reactionTicks
	p.slip = mathutil.Vector{X: p.random.NormFloat64(), Y: p.random.NormFloat64()}.Scale(aimError)
	return scene.Event{Kind: scene.KeyPressed, Key: shot.base.Key()}, true
}

// plan is a shot that could be fired.
type plan struct {
	base  *arcade.Base
	point mathutil.Vector
}

// mostUrgent plans a shot at the enemy that arrives soonest, of those that are
// worth a missile, can be reached, and are not about to die anyway.
func (p *Pilot) mostUrgent() (urgent plan, found bool) {
	soonest := math.Inf(1)
	for enemy := range scene.All[arcade.Enemy](p.battle.Scene()) {
		seconds := mathutil.Distance(enemy.Position(), goalOf(enemy)) / enemy.Speed()
		unseen := enemy.Position().Y < arcade.At(0, noticeHeight).Y
		if unseen || seconds >= soonest || !p.isWorthAShot(enemy) || isDoomed(enemy, p.battle.Scene()) {
			continue
		}
		if shot, ok := p.planShot(enemy); ok {
			urgent, found, soonest = shot, true, seconds
		}
	}
	return urgent, found
}

// isWorthAShot keeps the last missiles for weapons that can still do harm.
func (p *Pilot) isWorthAShot(enemy arcade.Enemy) bool {
	const plenty = 12
	weapon, ok := enemy.(arcade.Weapon)
	return p.battle.Missiles() > plenty || ok && weapon.Target().Standing()
}

// planShot uses the fastest shot for a smart bomb, which gives it the least
// time to change course, and otherwise the base that is nearest and fullest.
func (p *Pilot) planShot(enemy arcade.Enemy) (best plan, found bool) {
	const unitsPerMissile = 12 // how much further away a base may be for each one more
	_, dodges := enemy.(*arcade.SmartBomb)
	lead, cheapest := float64(usualLead), math.Inf(1)
	if dodges {
		lead = bombLead
	}
	velocity := mathutil.Direction(enemy.Position(), goalOf(enemy)).Scale(enemy.Speed())
	for base := range scene.All[*arcade.Base](p.battle.Scene()) {
		point, ok := mathutil.Intercept(base.Position(), base.ShotSpeed(), positionAfter(enemy, lead), velocity)
		if !ok || base.Stock() == 0 || !arcade.Sky().Contains(point) {
			continue
		}
		cost := mathutil.Distance(base.Position(), point)
		if dodges {
			cost /= base.ShotSpeed()
		} else {
			cost -= unitsPerMissile * float64(base.Stock())
		}
		if cost < cheapest {
			best, found, cheapest = plan{base, point}, true, cost
		}
	}
	return best, found
}
