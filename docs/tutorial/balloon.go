package main

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const balloonSpeed = 40 // canvas units a second

// Balloon drifts across the sky until an explosion reaches it.
type Balloon struct {
	world    *scene.Scene
	position mathutil.Vector
	popped   bool
}

// Update drifts, and looks for explosions.
func (b *Balloon) Update(seconds float64) {
	b.position.X += balloonSpeed * seconds
	for explosion := range scene.All[*objects.Explosion](b.world) {
		if mathutil.Distance(b.position, explosion.Position()) <= explosion.Radius() {
			b.popped = true
		}
	}
}

// Alive reports whether the balloon is whole and has not left the canvas.
func (b *Balloon) Alive() bool { return !b.popped && b.position.X < scene.Width }

// Draw draws the balloon on its string.
func (b *Balloon) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Bar.Between(b.position, b.position.Add(mathutil.Vector{Y: 45}), 1.5, scene.White))
	target.DrawShape(scene.Disc.At(b.position, 18, 0x7DF0A8FF))
}
