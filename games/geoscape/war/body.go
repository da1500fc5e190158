package war

import "missile-command/mathutil"

// Body is the place and the motion that all flying things share. Unlike a
// projectile's flight, it can change course in every tick.
type Body struct {
	position  mathutil.Vector
	previous  mathutil.Vector // where it was at the last War.RememberPositions
	direction mathutil.Vector
}

// mover is anything that embeds a Body.
type mover interface{ rememberPosition() }

// BodyAt returns a body that stands at place.
func BodyAt(place mathutil.Vector) Body { return Body{position: place, previous: place} }

// Facing returns the body, turned in the direction of a unit vector.
func (b Body) Facing(direction mathutil.Vector) Body {
	b.direction = direction
	return b
}

// Position returns where the body is, on the map.
func (b *Body) Position() mathutil.Vector { return b.position }

// Direction returns the unit vector of its flight, or zero while it stands.
func (b *Body) Direction() mathutil.Vector { return b.direction }

// Between returns a place on its way since the last [War.RememberPositions], for a share from 0 to 1.
func (b *Body) Between(share float64) mathutil.Vector {
	return mathutil.Lerp(b.previous, b.position, share)
}

// flyTo moves one step towards goal, and reports whether it is there.
func (b *Body) flyTo(goal mathutil.Vector, step float64) bool {
	b.position = mathutil.MoveTowards(b.position, goal, step)
	b.direction = mathutil.Direction(b.position, goal)
	return b.position == goal
}

func (b *Body) stop() { b.direction = mathutil.Vector{} }

func (b *Body) rememberPosition() { b.previous = b.position }
