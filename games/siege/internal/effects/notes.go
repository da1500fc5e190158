package effects

import (
	"fmt"

	"missile-command/games/siege/internal/rules"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Notes draws, for the inspector, the maths that only this game has.
type Notes struct {
	Battle *rules.Battle
}

// Draw probes the point that the player is aiming at.
func (n Notes) Draw(target scene.RenderTarget) { n.Probe(target, n.Battle.Cursor()) }

// Probe shows a shot at a point, and where each target would be when it arrived.
func (n Notes) Probe(target scene.RenderTarget, point mathutil.Vector) {
	aim := rules.Sky().Clamp(point)
	turret := n.Battle.TurretFor(aim)
	if turret == nil || n.Battle.Phase() != rules.Fighting {
		return
	}
	seconds, radius := mathutil.Distance(turret.Position(), aim)/n.Battle.MissileSpeed(), n.Battle.BlastRadius()
	target.DrawShape(scene.Bar.Between(turret.Position(), aim, 1.2, art.Good.Faded(0.7)))
	scene.Ring{Center: aim, Radius: radius, Width: 1, Color: art.Good}.Draw(target)
	label := fmt.Sprintf("radius %.0f, in %.2f s", radius, seconds)
	target.DrawText(art.Note(label, aim.X, aim.Y-radius-12, art.Good).Aligned(scene.Centered))
	for prey := range scene.All[rules.Target](n.Battle.Scene()) {
		scene.Ring{Center: prey.Ahead(seconds), Radius: prey.Radius(), Width: 1, Color: art.Warm}.Draw(target)
	}
}
