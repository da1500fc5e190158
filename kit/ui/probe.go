package ui

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Probe shows the inspector's user what a click would do. Its places are on the canvas.
type Probe struct {
	Aim    mathutil.Vector
	Radius float64 // of the blast, as it is drawn
	Scale  float64 // from the game's units to the canvas's
}

// DrawTower says why a tower would fire or would not. Obstacle is what keeps it from firing at all, or "".
func (p Probe) DrawTower(target scene.RenderTarget, at mathutil.Vector, chosen bool, obstacle string) {
	const labelRise = 48
	verdict, color := "ready, but not nearest", art.Muted
	if obstacle != "" {
		verdict, color = obstacle, art.Warm
	} else if chosen {
		verdict, color = "nearest ready, fires", art.Good
	}
	target.DrawShape(scene.Bar.Between(at, p.Aim, 1.2, color.Faded(0.7)))
	label := fmt.Sprintf("distance %.0f: %s", mathutil.Distance(at, p.Aim)/p.Scale, verdict)
	target.DrawText(art.Note(label, at.X, at.Y-labelRise, color).Aligned(scene.Centered))
}

// DrawBlast draws the blast's circle, and rings what it would catch.
func (p Probe) DrawBlast(target scene.RenderTarget, caught []mathutil.Vector) {
	for _, at := range caught {
		scene.Ring{Center: at, Radius: 18, Width: 2.5, Color: art.Danger}.Draw(target)
	}
	scene.Ring{Center: p.Aim, Radius: p.Radius, Width: 1, Color: art.Good}.Draw(target)
	label := fmt.Sprintf("if a blast were here now (radius %.0f): %d caught", p.Radius/p.Scale, len(caught))
	target.DrawText(art.Note(label, p.Aim.X, p.Aim.Y-p.Radius-12, art.Good).Aligned(scene.Centered))
}
