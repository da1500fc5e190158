// Package autopilot plays Missile Command as a person does: it watches the
// scene, moves the mouse and clicks.
package autopilot

import (
	"math"
	"math/rand/v2"

	"missile-command/games/missilecommand"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Skill is what limits a pilot.
type Skill struct {
	reactionTicks int     // from one shot until the hand moves again
	handSpeed     float64 // canvas units a second
	aimError      float64 // standard deviation on each axis, in canvas units
	leadError     float64 // standard deviation of the lead, as a share of it
}

// Expert is the skill of the demo and of -autoplay.
func Expert() Skill {
	return Skill{reactionTicks: 9, handSpeed: 2200, aimError: 7, leadError: 0.04}
}

// Human is a model of a casual player, for tuning the difficulty.
func Human() Skill {
	return Skill{reactionTicks: 21, handSpeed: 1400, aimError: 16, leadError: 0.3}
}

// A meteorite is left alone until it is this far down, as a person would not
// have seen it sooner.
const noticeLevel = 70

// Pilot plays one battle.
type Pilot struct {
	battle    *missilecommand.Battle
	skill     Skill
	random    *rand.Rand
	waitTicks int
	slip      mathutil.Vector // the next shot's aim error
	lead      float64         // the share of the right lead that the next shot gets
}

// New returns a pilot for battle. The seed decides its mistakes.
func New(battle *missilecommand.Battle, skill Skill, seed uint64) *Pilot {
	pilot := &Pilot{battle: battle, skill: skill, random: rand.New(rand.NewPCG(seed, 1))}
	pilot.prepareShot()
	return pilot
}

// Next returns the pilot's input for this tick, if it has any.
func (p *Pilot) Next() (scene.Event, bool) {
	if p.waitTicks > 0 {
		p.waitTicks--
		return scene.Event{}, false
	}
	meteorite := p.mostUrgent()
	if meteorite == nil {
		return scene.Event{}, false
	}
	goal := p.aimAt(meteorite)
	hand := mathutil.MoveTowards(p.battle.Cursor(), goal, p.skill.handSpeed*scene.Step)
	if hand != goal || p.battle.TowerFor(goal) == nil {
		return scene.Event{Kind: scene.MouseMoved, Position: hand}, true
	}
	p.prepareShot()
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: goal}, true
}

func (p *Pilot) prepareShot() {
	p.waitTicks = p.skill.reactionTicks
	p.slip = mathutil.Vector{X: p.random.NormFloat64(), Y: p.random.NormFloat64()}.Scale(p.skill.aimError)
	p.lead = 1 + p.random.NormFloat64()*p.skill.leadError
}

// mostUrgent returns the meteorite that lands soonest of those that no missile
// will catch, or nil.
func (p *Pilot) mostUrgent() objects.Enemy {
	var urgent objects.Enemy
	soonest := math.Inf(1)
	for meteorite := range scene.All[objects.Enemy](p.battle.Scene()) {
		seconds := mathutil.Distance(meteorite.Position(), meteorite.Destination()) / meteorite.Speed()
		if meteorite.Position().Y > noticeLevel && seconds < soonest && !p.isDoomed(meteorite) {
			urgent, soonest = meteorite, seconds
		}
	}
	return urgent
}

func (p *Pilot) isDoomed(meteorite objects.Enemy) bool {
	for missile := range scene.All[*objects.Missile](p.battle.Scene()) {
		seconds := mathutil.Distance(missile.Position(), missile.Destination()) / missile.Speed()
		then := mathutil.MoveTowards(meteorite.Position(), meteorite.Destination(), meteorite.Speed()*seconds)
		if mathutil.Distance(then, missile.Destination()) < missilecommand.BlastRadius {
			return true
		}
	}
	return false
}

// aimAt returns where the pilot believes that a missile would meet meteorite.
func (p *Pilot) aimAt(meteorite objects.Enemy) mathutil.Vector {
	now := meteorite.Position()
	velocity := meteorite.Direction().Scale(meteorite.Speed())
	meeting := now
	// The meeting point decides the tower, and the tower the meeting point.
	// A second pass settles it.
	for range 2 {
		if tower := p.battle.TowerFor(meeting); tower != nil {
			if point, ok := mathutil.Intercept(tower.Position(), missilecommand.MissileSpeed, now, velocity); ok {
				meeting = point
			}
		}
	}
	return missilecommand.Sky().Clamp(mathutil.Lerp(now, meeting, p.lead).Add(p.slip))
}
