package main

import (
	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const balloonSpeed = 40 // canvas units a second

// Balloon drifts across the sky until an explosion reaches it.
type Balloon struct {
	world    *scene.Scene
	position mathutil.Vector
	speed    float64
	popped   bool
}

func addBalloon(battle *missilecommand.Battle) {
	battle.Scene().Add(&Balloon{world: battle.Scene(), position: mathutil.Vector{X: 400, Y: 300}, speed: balloonSpeed})
}

// Update is called 60 times a second.
func (b *Balloon) Update(seconds float64) {
	b.position.X += b.speed * seconds
	for explosion := range scene.All[*objects.Explosion](b.world) {
		if explosion.Flashing() && mathutil.Distance(b.position, explosion.Position()) <= explosion.Radius() {
			b.popped = true
		}
	}
}

// Alive reports whether the balloon still belongs in the scene.
func (b *Balloon) Alive() bool {
	return !b.popped && b.position.X < scene.Width
}

// Draw draws the balloon on its string.
func (b *Balloon) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Bar.Between(b.position, b.position.Add(mathutil.Vector{Y: 45}), 1.5, scene.White))
	target.DrawShape(scene.Disc.At(b.position, 18, art.Good))
}

// Position lets the inspector find the balloon on the field.
func (b *Balloon) Position() mathutil.Vector { return b.position }
