package arcade

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// NoChainHeight is the height from which up a kill makes no blast of its own.
const NoChainHeight = 210

// resolveKills destroys every enemy that a blast has reached. It runs before
// the impacts, so a blast wins a tie with a landing.
func (b *Battle) resolveKills() {
	for enemy := range scene.All[Enemy](&b.scene) {
		if inBlast(&b.scene, enemy.Position(), enemy.HitRadius()) {
			b.kill(enemy)
		}
	}
}

func (b *Battle) kill(enemy Enemy) {
	enemy.Destroy()
	if heightOf(enemy.Position()) < NoChainHeight {
		scene.Spawn(&b.scene, newBlast(enemy.Position(), art.Warm))
	}
	points := b.earn(enemy.points())
	b.listener(Happening{Kind: Destroyed, Position: enemy.Position(), Victim: enemy, Points: points})
}

// resolveImpacts knows five kinds of projectile as one, just as the course's
// battle knows its two.
func (b *Battle) resolveImpacts() {
	for projectile := range scene.All[objects.Projectile](&b.scene) {
		if projectile.Arrived() {
			projectile.Impact(b)
		}
	}
}

// Blast starts a fireball at center. With Land, it makes the battle an
// [objects.Battlefield].
func (b *Battle) Blast(center mathutil.Vector) {
	scene.Spawn(&b.scene, newBlast(center, art.Accent))
	b.listener(Happening{Kind: Blasted, Position: center})
}

// Land destroys the projectile, and ruins the site that it came down on.
//
// Embedding is not overriding: a Warhead lands by its Meteorite's Impact, which
// passes only that Meteorite. So the site is found by its position, on which a
// flight ends exactly.
func (b *Battle) Land(projectile objects.Projectile) {
	projectile.Destroy()
	at := projectile.Position()
	scene.Spawn(&b.scene, newBlast(at, art.Fire))
	b.listener(Happening{Kind: Landed, Position: at})
	for site := range scene.All[Site](&b.scene) {
		if site.Position() == at && site.Standing() {
			site.ruin()
			b.listener(Happening{Kind: Ruined, Position: at})
		}
	}
}
