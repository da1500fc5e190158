package missilecommand

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// BlastRadius is how near a meteorite's centre must be for a blast to destroy it.
const BlastRadius = 55

// A blast earns this times the square of its kills: 100, 400, 900.
const pointsPerKill = 100

// resolveImpacts lets every projectile that has arrived act in its own way.
// Nothing here knows a missile from a meteorite.
func (b *Battle) resolveImpacts() {
	for projectile := range scene.All[objects.Projectile](&b.scene) {
		if projectile.Arrived() {
			projectile.Impact(b)
		}
	}
}

// Blast destroys every enemy within [BlastRadius] of center.
func (b *Battle) Blast(center mathutil.Vector) {
	kills := 0
	for enemy := range scene.All[objects.Enemy](&b.scene) {
		if mathutil.Distance(center, enemy.Position()) > BlastRadius {
			continue
		}
		enemy.Destroy()
		if !enemy.Alive() { // a kind with armour may survive
			kills++
			b.report(Happening{Kind: Destroyed, Position: enemy.Position()})
		}
	}
	points := pointsPerKill * kills * kills
	b.score += points
	scene.Spawn(&b.scene, objects.NewExplosion(center, BlastRadius))
	b.report(Happening{Kind: Blasted, Position: center, Kills: kills, Points: points})
}

// Land notes a landing. It takes effect after all of the tick's blasts, so
// that a blast wins a tie whatever the order of the scene.
func (b *Battle) Land(projectile objects.Projectile) {
	b.landings = append(b.landings, projectile)
}

func (b *Battle) resolveLandings() {
	for _, projectile := range b.landings {
		if projectile.Alive() {
			projectile.Destroy()
			b.lives = max(b.lives-1, 0)
			b.report(Happening{Kind: Landed, Position: projectile.Position()})
		}
	}
	b.landings = nil
}
