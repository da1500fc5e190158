package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	explosionTicks     = 32
	explosionRingWidth = 2.5
)

// Explosion shows the circle that a blast has cleared. The blast is over in
// one tick, so the circle has its full size at once and only fades.
type Explosion struct {
	center    mathutil.Vector
	radius    float64
	ticksLeft int
}

// NewExplosion returns an explosion at its brightest.
func NewExplosion(center mathutil.Vector, radius float64) Explosion {
	return Explosion{center: center, radius: radius, ticksLeft: explosionTicks}
}

// Position returns the centre of the explosion.
func (e *Explosion) Position() mathutil.Vector { return e.center }

// Radius returns how far the blast reached.
func (e *Explosion) Radius() float64 { return e.radius }

// Update lets the explosion fade.
func (e *Explosion) Update(float64) { e.ticksLeft-- }

// Alive reports whether the explosion can still be seen.
func (e *Explosion) Alive() bool { return e.ticksLeft > 0 }

// Draw draws the cleared circle.
func (e *Explosion) Draw(target scene.RenderTarget) {
	color := friendlyColor.Faded(float64(e.ticksLeft) / explosionTicks)
	target.DrawShape(scene.Disc.At(e.center, e.radius, color.Faded(0.2)))
	scene.Ring{Center: e.center, Radius: e.radius, Width: explosionRingWidth, Color: color}.Draw(target)
}
