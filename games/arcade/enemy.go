package arcade

import (
	"missile-command/mathutil"
	"missile-command/objects"
)

// Enemy is a projectile that a blast can destroy: a [Warhead], a [SmartBomb],
// a [Bomber] or a [Satellite].
type Enemy interface {
	objects.Projectile
	Destination() mathutil.Vector
	Speed() float64
	// HitRadius is how near the edge of a blast must come to destroy it.
	HitRadius() float64
	// points is what it is worth before the multiplier.
	points() int
}

// Weapon is an [Enemy] that falls on a site: a [Warhead] or a [SmartBomb].
type Weapon interface {
	Enemy
	Target() Site
}
