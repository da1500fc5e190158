package defence

import (
	"math/rand/v2"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Skill is what limits a gunner.
type Skill struct {
	reactionTicks int
	aimError      float64 // standard deviation on each axis, in canvas units
}

// Crew is the skill of a base's own gunners, who do worse than a good player.
func Crew() Skill { return Skill{reactionTicks: 49, aimError: 32} }

// Expert is the skill of the autopilot.
func Expert() Skill { return Skill{reactionTicks: 30, aimError: 19} }

// Gunner chooses shots in a battle.
type Gunner struct {
	battle    *Battle
	skill     Skill
	random    *rand.Rand
	waitTicks int
	aimedAt   map[objects.Enemy]int // until this tick, a shot is on its way
}

// NewGunner returns a gunner whose mistakes follow from the battle's seed.
func NewGunner(battle *Battle, skill Skill) *Gunner {
	random := rand.New(rand.NewPCG(battle.Seed, 2))
	return &Gunner{battle: battle, skill: skill, random: random, aimedAt: map[objects.Enemy]int{}}
}

// Serves reports whether this is the gunner's battle.
func (g *Gunner) Serves(battle *Battle) bool { return g != nil && g.battle == battle }

// Next is called before each tick, and returns a point to fire at, if there is one.
func (g *Gunner) Next() (mathutil.Vector, bool) {
	const noticeLevel = 90
	b := g.battle
	g.waitTicks--
	if g.waitTicks > 0 || b.towerFor(mathutil.Vector{}) == nil {
		return mathutil.Vector{}, false
	}
	var lowest objects.Enemy
	for enemy := range scene.All[objects.Enemy](&b.scene) {
		isOpen := g.aimedAt[enemy] < b.Ticks && enemy.Position().Y > noticeLevel
		if isOpen && (lowest == nil || enemy.Position().Y > lowest.Position().Y) {
			lowest = enemy
		}
	}
	switch {
	case lowest != nil:
		aim, seconds := g.lead(func(seconds float64) mathutil.Vector {
			return mathutil.MoveTowards(lowest.Position(), lowest.Destination(), lowest.Speed()*seconds)
		})
		g.aimedAt[lowest] = b.Ticks + int(seconds*scene.TicksPerSecond) + 2
		return aim, true
	case b.Mothership != nil:
		aim, _ := g.lead(b.Mothership.ahead)
		return aim, true
	default:
		return mathutil.Vector{}, false
	}
}

// lead returns where the gunner aims at something that will be at ahead(seconds), and how long the missile flies.
func (g *Gunner) lead(ahead func(seconds float64) mathutil.Vector) (aim mathutil.Vector, seconds float64) {
	for range 3 {
		aim = ahead(seconds)
		seconds = mathutil.Distance(g.battle.towerFor(aim).Position(), aim) / g.battle.MissileSpeed
	}
	g.waitTicks = g.skill.reactionTicks
	slip := mathutil.Vector{X: g.random.NormFloat64(), Y: g.random.NormFloat64()}
	return aim.Add(slip.Scale(g.skill.aimError)), seconds
}

// LeaveToCrew lets the base's own gunners fight the whole battle, at once.
func (b *Battle) LeaveToCrew() {
	for crew := NewGunner(b, Crew()); !b.Over(); b.Update() {
		aim, fires := crew.Next()
		if fires {
			b.Fire(aim)
		}
	}
}
