package effects

import (
	"fmt"

	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Notes draws, for the inspector, the maths that only this game has.
type Notes struct {
	Battle *missilecommand.Battle
}

// Draw shows each coming blast, and why one tower is chosen over the others.
func (n Notes) Draw(target scene.RenderTarget) {
	if n.Battle != nil {
		n.Probe(target, n.Battle.Cursor())
	}
}

// Probe is Draw for a shot at point, wherever the player is aiming.
func (n Notes) Probe(target scene.RenderTarget, point mathutil.Vector) {
	if n.Battle == nil {
		return
	}
	point = missilecommand.Sky().Clamp(point)
	for missile := range scene.All[*objects.Missile](n.Battle.Scene()) {
		drawReach(target, missile.Destination())
	}
	drawReach(target, point)
	caught := 0
	for enemy := range scene.All[objects.Enemy](n.Battle.Scene()) {
		if mathutil.Distance(point, enemy.Position()) <= missilecommand.BlastRadius {
			scene.Ring{Center: enemy.Position(), Radius: 18, Width: 2.5, Color: art.Danger}.Draw(target)
			caught++
		}
	}
	verdict := fmt.Sprintf("blast radius %d: catches %d now", missilecommand.BlastRadius, caught)
	target.DrawText(art.Note(verdict, point.X, point.Y-missilecommand.BlastRadius-12, art.Good).Aligned(scene.Centered))
	for tower := range scene.All[*objects.Tower](n.Battle.Scene()) {
		n.drawChoice(target, tower, point)
	}
}

func drawReach(target scene.RenderTarget, center mathutil.Vector) {
	scene.Ring{Center: center, Radius: missilecommand.BlastRadius, Width: 1, Color: art.Good.Faded(0.6)}.Draw(target)
}

func (n Notes) drawChoice(target scene.RenderTarget, tower *objects.Tower, cursor mathutil.Vector) {
	position := tower.Position()
	verdict, color := "ready, but not nearest", art.Muted
	switch {
	case !tower.Ready():
		verdict, color = "cooling", art.Warm
	case tower == n.Battle.TowerFor(cursor):
		verdict, color = "nearest ready, fires", art.Good
	}
	target.DrawShape(scene.Bar.Between(position, cursor, 1.2, color.Faded(0.7)))
	label := fmt.Sprintf("distance %.0f: %s", mathutil.Distance(position, cursor), verdict)
	target.DrawText(art.Note(label, position.X, position.Y-objects.TowerHeight-8, color).Aligned(scene.Centered))
}
