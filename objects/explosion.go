package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	explosionTicks     = 32
	flashTicks         = 5
	explosionRingWidth = 2.5

	smokeColor scene.Color = 0x9AA0B4E0
)

// Explosion shows the circle that a blast has cleared. The blast is over in one
// tick. So the circle only flashes, and leaves smoke that nobody takes for a weapon.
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

// Flashing reports whether the circle is still shown. After that there is only smoke, which is harmless.
func (e *Explosion) Flashing() bool { return e.age() < flashTicks }

func (e *Explosion) age() int { return explosionTicks - e.ticksLeft }

// Update lets the explosion fade.
func (e *Explosion) Update(float64) { e.ticksLeft-- }

// Alive reports whether the explosion can still be seen.
func (e *Explosion) Alive() bool { return e.ticksLeft > 0 }

// Draw draws the smoke, and at first the cleared circle.
func (e *Explosion) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Glow.At(e.center, e.radius, smokeColor.Faded(float64(e.ticksLeft)/explosionTicks)))
	if e.Flashing() {
		color := friendlyColor.Faded(1 - float64(e.age())/flashTicks)
		target.DrawShape(scene.Disc.At(e.center, e.radius, color.Faded(0.5)))
		scene.Ring{Center: e.center, Radius: e.radius, Width: explosionRingWidth, Color: color}.Draw(target)
	}
}
