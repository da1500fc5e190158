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

// Probe shows which tower would fire at a point, what a blast there would reach
// now, and where each target would be when the missile arrived.
func (n Notes) Probe(target scene.RenderTarget, point mathutil.Vector) {
	if n.Battle.Phase() != rules.Fighting {
		return
	}
	aim, radius := rules.Sky().Clamp(point), n.Battle.BlastRadius()
	chosen, reached := n.Battle.TurretFor(aim), 0
	for _, turret := range n.Battle.Turrets() {
		drawChoice(target, turret, turret == chosen, aim)
	}
	for prey := range scene.All[rules.Target](n.Battle.Scene()) {
		if rules.Reaches(aim, radius, prey) {
			scene.Ring{Center: prey.Position(), Radius: prey.Radius() + 6, Width: 2.5, Color: art.Danger}.Draw(target)
			reached++
		}
		if chosen != nil {
			seconds := mathutil.Distance(chosen.Position(), aim) / n.Battle.MissileSpeed()
			scene.Ring{Center: prey.Ahead(seconds), Radius: prey.Radius(), Width: 1, Color: art.Warm}.Draw(target)
		}
	}
	scene.Ring{Center: aim, Radius: radius, Width: 1, Color: art.Good}.Draw(target)
	label := fmt.Sprintf("blast radius %.0f: reaches %d now", radius, reached)
	target.DrawText(art.Note(label, aim.X, aim.Y-radius-12, art.Good).Aligned(scene.Centered))
}

func drawChoice(target scene.RenderTarget, turret *rules.Turret, chosen bool, aim mathutil.Vector) {
	const labelHeight = 48
	verdict, color := "ready, but not nearest", art.Muted
	switch {
	case chosen:
		verdict, color = "nearest ready, fires", art.Good
		target.DrawShape(scene.Bar.Between(turret.Position(), aim, 1.2, color.Faded(0.7)))
	case turret.KnockedOut():
		verdict, color = "knocked out", art.Danger
	case !turret.Ready():
		verdict, color = "reloading", art.Warm
	}
	target.DrawText(art.Note(verdict, turret.Position().X, turret.Position().Y-labelHeight, color).Aligned(scene.Centered))
}
