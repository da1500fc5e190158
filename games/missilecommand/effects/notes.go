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
	if n.Battle == nil {
		return
	}
	blast := scene.Ring{Radius: missilecommand.BlastRadius, Width: 1, Color: art.Good.Faded(0.6)}
	for missile := range scene.All[*objects.Missile](n.Battle.Scene()) {
		blast.Center = missile.Destination()
		blast.Draw(target)
	}
	cursor := n.Battle.Cursor()
	blast.Center = cursor
	blast.Draw(target)
	radius := fmt.Sprintf("blast radius %d", missilecommand.BlastRadius)
	target.DrawText(art.Note(radius, cursor.X, cursor.Y-missilecommand.BlastRadius-12, art.Good).Aligned(scene.Centered))
	for tower := range scene.All[*objects.Tower](n.Battle.Scene()) {
		n.drawChoice(target, tower)
	}
}

func (n Notes) drawChoice(target scene.RenderTarget, tower *objects.Tower) {
	cursor, position := n.Battle.Cursor(), tower.Position()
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
