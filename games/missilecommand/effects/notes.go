package effects

import (
	"math"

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
	blast := scene.Ring{Radius: missilecommand.BlastRadius, Width: 1, Color: art.Good.Faded(0.6)}
	for missile := range scene.All[*objects.Missile](n.Battle.Scene()) {
		blast.Center = missile.Destination()
		blast.Draw(target)
	}
	cursor := n.Battle.Cursor()
	blast.Center = cursor
	blast.Draw(target)
	radius := art.Note("blast radius #", cursor.X, cursor.Y-missilecommand.BlastRadius-12, art.Good)
	radius.Align = scene.Centered
	target.DrawText(radius.WithNumbers(missilecommand.BlastRadius))
	for tower := range scene.All[*objects.Tower](n.Battle.Scene()) {
		n.drawChoice(target, tower)
	}
}

func (n Notes) drawChoice(target scene.RenderTarget, tower *objects.Tower) {
	cursor, position := n.Battle.Cursor(), tower.Position()
	verdict, color := "distance #: ready, but not nearest", art.Muted
	switch {
	case !tower.Ready():
		verdict, color = "distance #: cooling", art.Warm
	case tower == n.Battle.TowerFor(cursor):
		verdict, color = "distance #: nearest ready, fires", art.Good
	}
	target.DrawShape(scene.Bar.Between(position, cursor, 1.2, color.Faded(0.7)))
	label := art.Note(verdict, position.X, position.Y-objects.TowerHeight-8, color)
	label.Align = scene.Centered
	target.DrawText(label.WithNumbers(int(math.Round(mathutil.Distance(position, cursor)))))
}
