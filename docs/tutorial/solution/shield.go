package main

import (
	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	shieldRadius  = 180
	rechargeTicks = 10 * scene.TicksPerSecond
)

// Shield is a dome over the middle of the city. It stops one enemy, and must then recharge.
type Shield struct {
	world     *scene.Scene
	center    mathutil.Vector
	ticksLeft int // until it is charged again
}

func addShield(battle *missilecommand.Battle) {
	battle.Scene().Add(&Shield{world: battle.Scene(), center: mathutil.Vector{X: scene.Width / 2, Y: missilecommand.GroundLevel}})
}

// Update recharges, or stops the first enemy inside the dome.
func (s *Shield) Update(float64) {
	if s.ticksLeft > 0 {
		s.ticksLeft--
		return
	}
	for enemy := range scene.All[objects.Enemy](s.world) {
		if mathutil.Distance(s.center, enemy.Position()) <= shieldRadius {
			enemy.Destroy()
			s.ticksLeft = rechargeTicks
			return
		}
	}
}

// Alive is always true: nothing destroys a shield.
func (s *Shield) Alive() bool { return true }

// Draw draws the dome. While it recharges, it closes from left to right.
func (s *Shield) Draw(target scene.RenderTarget) {
	dome := scene.Ring{Center: s.center, Radius: shieldRadius, Width: 3, Color: art.Good}
	if s.ticksLeft > 0 {
		dome.Color = art.Muted.Faded(0.5)
	}
	dome.DrawArc(target, 180, 180*(1-float64(s.ticksLeft)/rechargeTicks))
}
