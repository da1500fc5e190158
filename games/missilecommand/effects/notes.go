package effects

import (
	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/kit/ui"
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
		scene.Ring{Center: missile.Destination(), Radius: missilecommand.BlastRadius, Width: 1, Color: art.Good.Faded(0.6)}.Draw(target)
	}
	var caught []mathutil.Vector
	for enemy := range scene.All[objects.Enemy](n.Battle.Scene()) {
		if mathutil.Distance(point, enemy.Position()) <= missilecommand.BlastRadius {
			caught = append(caught, enemy.Position())
		}
	}
	probe := ui.Probe{Aim: point, Radius: missilecommand.BlastRadius, Scale: 1}
	probe.DrawBlast(target, caught)
	for tower := range scene.All[*objects.Tower](n.Battle.Scene()) {
		obstacle := ""
		if !tower.Ready() {
			obstacle = "cooling"
		}
		probe.DrawTower(target, tower.Position(), tower == n.Battle.TowerFor(point), obstacle)
	}
}
