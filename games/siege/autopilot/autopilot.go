// Package autopilot plays Siege as a person does: it watches the sky, moves
// the mouse and clicks.
package autopilot

import (
	"math"
	"math/rand/v2"
	"slices"

	"missile-command/games/siege"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Skill is what limits a pilot.
type Skill struct {
	ReactionTicks int     // from one shot until the hand moves again
	SearchTicks   int     // added to that in a full sky, to find the next target
	HandSpeed     float64 // canvas units a second
	AimError      float64 // standard deviation on each axis, in canvas units
	LeadError     float64 // standard deviation of the lead, as a share of it
	Misjudgement  float64 // standard deviation of how urgent a target seems, in seconds
}

// Expert is the skill of the demo and of -autoplay.
func Expert() Skill {
	return Skill{ReactionTicks: 17, SearchTicks: 6, HandSpeed: 1700, AimError: 12, LeadError: 0.18, Misjudgement: 0.5}
}

// Human is a model of a casual player, for tuning. It has the hand and the eye
// of the one in the course's game, and a crowded sky slows it down.
func Human() Skill {
	return Skill{ReactionTicks: 21, SearchTicks: 12, HandSpeed: 1400, AimError: 16, LeadError: 0.3, Misjudgement: 1}
}

const (
	noticeLevel  = 110 // an enemy is left alone until it would be met this far down
	belowFog     = 45
	fullSky      = 20  // targets
	usualFlight  = 0.6 // seconds from choosing a target to hitting it
	watchTicks   = 15  // how long after a blast the pilot sees that it has missed
	readingTicks = 150 // the time that it takes to read the cards
)

// Pilot plays one siege.
type Pilot struct {
	battle       *siege.Battle
	skill        Skill
	random       *rand.Rand
	ticks        int
	waitTicks    int
	target       siege.Target
	slip         mathutil.Vector // the next shot's aim error
	lead         float64         // the share of the right lead that the next shot gets
	expectedHits []expectedHit
}

// expectedHit is a target that the pilot believes one of its shots will hit.
type expectedHit struct {
	target siege.Target
	until  int
}

// New returns a pilot for battle. The seed decides its mistakes and its upgrades.
func New(battle *siege.Battle, skill Skill, seed uint64) *Pilot {
	return &Pilot{battle: battle, skill: skill, random: rand.New(rand.NewPCG(^seed, 1))}
}

// Next returns the pilot's input for this tick, if it has any.
func (p *Pilot) Next() (scene.Event, bool) {
	p.ticks++
	switch phase := p.battle.Phase(); {
	case p.waitTicks > 0:
		p.waitTicks--
	case phase == siege.Fighting:
		return p.fight()
	case phase.IsChoice() && p.battle.PhaseTicks() > readingTicks:
		return scene.Event{Kind: scene.KeyPressed, Key: siege.CardKeys[p.pickCard()]}, true
	}
	return scene.Event{}, false
}

func (p *Pilot) pickCard() int {
	switch p.battle.Phase() {
	case siege.Arming:
		return p.random.IntN(len(siege.Batteries))
	case siege.Routing:
		return p.pickNight()
	case siege.Choosing:
		return p.pickUpgrade()
	default:
		return siege.Finish
	}
}

// pickNight takes the repairs if a district is dark, and otherwise either night.
func (p *Pilot) pickNight() int {
	for card, night := range p.battle.Choice.Nights {
		if night.Reward == siege.Repairs && p.battle.Run.Standing() < len(siege.Districts) {
			return card
		}
	}
	return p.random.IntN(len(p.battle.Choice.Nights))
}

// pickUpgrade completes a pair if it can, and otherwise takes any card.
func (p *Pilot) pickUpgrade() int {
	for card, upgrade := range p.battle.Choice.Offer {
		if partner, _, found := upgrade.Partner(); found && p.battle.Run.Has(partner) && !p.battle.Run.Has(upgrade) {
			return card
		}
	}
	return p.random.IntN(len(p.battle.Choice.Offer))
}

func (p *Pilot) fight() (scene.Event, bool) {
	const glanceTicks = 5
	if p.target == nil || !p.target.Alive() || p.target.HitsLeft() == 0 {
		p.pickTarget()
		if p.target == nil {
			p.waitTicks = glanceTicks
			return scene.Event{}, false
		}
	}
	flight := p.flightTo(p.target.Position())
	flight = p.flightTo(p.target.Ahead(flight))
	meant := p.target.Ahead(flight * p.lead)
	goal := siege.Sky().Clamp(meant.Add(p.slip))
	hand := mathutil.MoveTowards(p.battle.Cursor(), goal, p.skill.HandSpeed*scene.Step)
	if hand != goal || p.battle.Battery.TurretFor(goal) == nil {
		return scene.Event{Kind: scene.MouseMoved, Position: hand}, true
	}
	p.expectHits(flight)
	crowd := min(scene.Count[siege.Target](p.battle.Scene()), fullSky)
	p.target, p.waitTicks = nil, p.skill.ReactionTicks+p.skill.SearchTicks*crowd/fullSky
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: goal}, true
}

// flightTo returns the seconds that a missile needs to reach a point.
func (p *Pilot) flightTo(point mathutil.Vector) float64 {
	turret := p.battle.Battery.TurretFor(point)
	if turret == nil {
		return usualFlight
	}
	return mathutil.Distance(turret.Position(), point) / p.battle.Battery.MissileSpeed()
}

// pickTarget takes the target that seems most urgent, of those that need
// another shot, and draws the errors of that shot.
func (p *Pilot) pickTarget() {
	p.expectedHits = slices.DeleteFunc(p.expectedHits, func(h expectedHit) bool { return h.until < p.ticks })
	p.target = nil
	soonest := math.Inf(1)
	for target := range scene.All[siege.Target](p.battle.Scene()) {
		then := target.Ahead(usualFlight)
		waiting := then == target.Position() // as a comet does before it starts
		if waiting || then.Y < max(noticeLevel, p.battle.Night().Ceiling()+belowFog) || then.X < 0 || then.X > scene.Width || p.expectedHitsOn(target) >= target.HitsLeft() {
			continue
		}
		if seconds := urgency(target) + p.random.NormFloat64()*p.skill.Misjudgement; seconds < soonest {
			p.target, soonest = target, seconds
		}
	}
	p.slip = mathutil.Vector{X: p.random.NormFloat64(), Y: p.random.NormFloat64()}.Scale(p.skill.AimError)
	p.lead = max(1+p.random.NormFloat64()*p.skill.LeadError, 0)
	if _, comet := p.target.(*siege.Comet); comet {
		p.lead += 0.4 // as the advice says, the blast should be there first
	}
}

// urgency returns for how many seconds a target can wait.
func urgency(target siege.Target) float64 {
	const chance, emergency = 3.5, 1.5
	switch target := target.(type) {
	case *siege.Boss:
		if target.Beaming() {
			return emergency
		}
	case *siege.Carrier:
	case *siege.Splitter:
		return target.SecondsLeft() + emergency
	case siege.Enemy:
		return target.SecondsLeft() - float64(target.HitsLeft()-1)
	}
	return chance
}

func (p *Pilot) expectedHitsOn(target siege.Target) int {
	count := 0
	for _, expectedHit := range p.expectedHits {
		if expectedHit.target == target {
			count++
		}
	}
	return count
}

// expectHits expects the shot to hit its target, and that target's neighbours.
// The pilot does not know its own error, so it learns of a miss only by watching.
func (p *Pilot) expectHits(flight float64) {
	const neighbourhood = 1.6 // blast radii
	center, until := p.target.Ahead(flight), p.ticks+int(flight*scene.TicksPerSecond)+watchTicks
	for target := range scene.All[siege.Target](p.battle.Scene()) {
		if mathutil.Distance(target.Ahead(flight), center) < neighbourhood*p.battle.Battery.BlastRadius() {
			p.expectedHits = append(p.expectedHits, expectedHit{target, until})
		}
	}
}
