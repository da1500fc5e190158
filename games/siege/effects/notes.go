package effects

import (
	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Notes draws, for the inspector, the maths that only this game has.
type Notes struct {
	Battle *siege.Battle
}

// Draw probes the point that the player is aiming at.
func (n Notes) Draw(target scene.RenderTarget) { n.Probe(target, n.Battle.Cursor()) }

// Probe shows which tower would fire at a point, what a blast there would reach
// now, and where each target would be when the missile arrived.
func (n Notes) Probe(target scene.RenderTarget, point mathutil.Vector) {
	if n.Battle.Phase() != siege.Fighting {
		return
	}
	probe := ui.Probe{Aim: siege.Sky().Clamp(point), Radius: n.Battle.Battery.BlastRadius(), Scale: 1}
	chosen := n.Battle.Battery.TurretFor(probe.Aim)
	for _, turret := range n.Battle.Battery.Turrets() {
		probe.DrawTower(target, turret.Position(), turret == chosen, obstacleOf(turret))
	}
	var caught []mathutil.Vector
	for prey := range scene.All[siege.Target](n.Battle.Scene()) {
		if siege.Reaches(probe.Aim, probe.Radius, prey) {
			caught = append(caught, prey.Position())
		}
		if chosen != nil {
			seconds := mathutil.Distance(chosen.Position(), probe.Aim) / n.Battle.Battery.MissileSpeed()
			scene.Ring{Center: prey.Ahead(seconds), Radius: prey.Radius(), Width: 1, Color: art.Warm}.Draw(target)
		}
	}
	probe.DrawBlast(target, caught)
}

func obstacleOf(turret *siege.Turret) string {
	switch {
	case turret.KnockedOut():
		return "knocked out"
	case !turret.Ready():
		return "reloading"
	default:
		return ""
	}
}
