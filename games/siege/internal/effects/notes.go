package effects

import (
	"fmt"

	"missile-command/games/siege/internal/rules"
	"missile-command/kit/art"
	"missile-command/scene"
)

// Notes draws, for the inspector, the maths that only this game has.
type Notes struct {
	Battle *rules.Battle
}

// Draw shows the next shot, and where each target will be when that shot arrives.
func (n Notes) Draw(target scene.RenderTarget) {
	cursor := n.Battle.Cursor()
	turret := n.Battle.TurretFor(cursor)
	if turret == nil || n.Battle.Phase() != rules.Fighting {
		return
	}
	seconds, radius := cursor.Sub(turret.Position()).Length()/n.Battle.MissileSpeed(), n.Battle.BlastRadius()
	target.DrawShape(scene.Bar.Between(turret.Position(), cursor, 1.2, art.Good.Faded(0.7)))
	scene.Ring{Center: cursor, Radius: radius, Width: 1, Color: art.Good}.Draw(target)
	label := fmt.Sprintf("radius %.0f, in %.2f s", radius, seconds)
	target.DrawText(art.Note(label, cursor.X, cursor.Y-radius-12, art.Good).Aligned(scene.Centered))
	for prey := range scene.All[rules.Target](n.Battle.Scene()) {
		scene.Ring{Center: prey.Ahead(seconds), Radius: prey.Radius(), Width: 1, Color: art.Warm}.Draw(target)
	}
}
