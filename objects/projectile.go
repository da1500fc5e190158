// Package objects holds the things that the course asks for: Tower,
// Projectile, Missile and Meteorite, and the Explosion between them. Each is
// a scene.SceneObject, as each class of the SFML version derives from
// SceneObject and, through it, from sf::Drawable.
package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Projectile is anything that flies to a destination and does something there.
//
// It is one half of a C++ abstract base class: the common type. The other
// half, the shared code, is [Flight]. A projectile embeds Flight and adds Draw
// and Impact, which would be the pure virtual functions.
type Projectile interface {
	scene.SceneObject
	Position() mathutil.Vector
	Arrived() bool
	Destroy()
	// Impact does to field whatever the projectile does on arrival. It must
	// call Destroy or field.Land, or it is called again in the next tick.
	Impact(field Battlefield)
}

// Enemy is a [Projectile] that a blast destroys, and that a round waits for.
// A [Meteorite] is one, and so is every type that embeds a Meteorite.
type Enemy interface {
	Projectile
	Destination() mathutil.Vector
	Direction() mathutil.Vector
	Speed() float64
	// Hostile does nothing. Having it is what tells an enemy from a missile.
	Hostile()
}

// Battlefield is what a [Projectile] can do to the game around it.
type Battlefield interface {
	// Blast sets off an explosion at center.
	Blast(center mathutil.Vector)
	// Land reports that a hostile projectile has reached the ground. The
	// battlefield destroys it, once it knows whether a blast got there first.
	Land(projectile Projectile)
}
