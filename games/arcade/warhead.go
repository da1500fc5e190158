package arcade

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// A warhead can split only between these heights.
const (
	LowestSplit  = 128
	HighestSplit = 159
)

const (
	warheadRadius = 1
	warheadPoints = 25

	warheadGlowRadius  = 6
	warheadFlameLength = 16
	warheadFlameWidth  = 2.6
	wakeWidth          = 1.3
)

// Warhead is the enemy's missile. It flies and lands as the course's Meteorite does.
type Warhead struct {
	objects.Meteorite
	target      Site
	splitHeight float64 // from which down it wants to split; 0 if it never will
	color       scene.Color
}

func newWarhead(origin mathutil.Vector, target Site, w wave) Warhead {
	return Warhead{Meteorite: objects.NewMeteorite(origin, target.Position(), w.speed()), target: target, color: w.scheme().Enemy}
}

// Target returns the site that the warhead is falling on.
func (w *Warhead) Target() Site { return w.target }

// HitRadius returns how near a blast must come.
func (w *Warhead) HitRadius() float64 { return warheadRadius }

func (w *Warhead) points() int { return warheadPoints }

func (w *Warhead) wantsToSplit() bool {
	height := heightOf(w.Position())
	return LowestSplit <= height && height <= w.splitHeight
}

// Draw draws a burning point, and a wake all the way back to its origin.
func (w *Warhead) Draw(target scene.RenderTarget) {
	head := w.SeenAt(target)
	target.DrawShape(scene.Bar.Between(w.Origin(), head, wakeWidth/3, w.color.Faded(0.3)))
	target.DrawShape(scene.Trail.Between(w.Origin(), head, wakeWidth, w.color.Faded(0.8)))
	w.DrawTrail(target, warheadFlameLength, warheadFlameWidth, w.color)
	target.DrawShape(scene.Glow.At(head, warheadGlowRadius, w.color.Faded(0.8)))
	target.DrawShape(scene.Disc.At(head, warheadRadius+0.2, scene.White))
}
