package arcade

import (
	"math"

	"missile-command/mathutil"
	"missile-command/scene"
)

// HarmlessHeight is the height below which a blast kills nothing.
const HarmlessHeight = 33

const (
	blastTicks    = 135
	largestRadius = 13

	rimFigure scene.Figure = "O 50 50 50 O 50 50 -46.5"
)

// BlastRadius returns the radius of a blast in the given tick of its life,
// counted from 1. It is zero before and after that life.
func BlastRadius(age float64) float64 {
	const peak = (blastTicks + 1) / 2.0
	return largestRadius * max(1-math.Abs(age-peak)/peak, 0)
}

// Blast is a fireball that grows and shrinks, and kills for as long as it
// lasts. The course's Explosion only shows a blast that is already over.
type Blast struct {
	center mathutil.Vector
	age    int
	color  scene.Color
}

func newBlast(center mathutil.Vector, color scene.Color) Blast {
	return Blast{center: center, age: 1, color: color}
}

// Position returns the centre of the blast.
func (b *Blast) Position() mathutil.Vector { return b.center }

// Age returns which tick of its life the blast is in.
func (b *Blast) Age() int { return b.age }

// Radius returns how far the blast reaches now.
func (b *Blast) Radius() float64 { return BlastRadius(float64(b.age)) }

// Lethal reports whether the blast is high enough to kill.
func (b *Blast) Lethal() bool { return heightOf(b.center) >= HarmlessHeight }

// Update ages the blast by a tick.
func (b *Blast) Update(float64) { b.age++ }

// Alive reports whether the blast has not yet shrunk to nothing.
func (b *Blast) Alive() bool { return b.age <= blastTicks }

// Draw draws a fireball whose white core cools as it ages.
func (b *Blast) Draw(target scene.RenderTarget) {
	age := float64(b.age-1) + target.Blend()
	radius, heat := BlastRadius(age), 1-age/blastTicks
	target.DrawShape(scene.Glow.At(b.center, 2*radius, b.color.Faded(0.55)))
	target.DrawShape(scene.Disc.At(b.center, radius, b.color.Faded(0.2+0.3*heat)))
	target.DrawShape(scene.Glow.At(b.center, radius, scene.White.Faded(1.2*heat)))
	target.DrawShape(rimFigure.At(b.center, radius, b.color))
}

// inBlast reports whether a lethal blast reaches to within margin of point.
func inBlast(sky *scene.Scene, point mathutil.Vector, margin float64) bool {
	for blast := range scene.All[*Blast](sky) {
		if blast.Lethal() && mathutil.Distance(blast.center, point) <= blast.Radius()+margin {
			return true
		}
	}
	return false
}
