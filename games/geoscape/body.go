package geoscape

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// body is the place and the motion that all flying things share. Unlike a
// projectile's flight, it can change course in every tick.
type body struct {
	position  mathutil.Vector
	previous  mathutil.Vector // where it was at the program's last tick
	direction mathutil.Vector
}

// mover is anything that embeds a body.
type mover interface{ rememberPosition() }

func bodyAt(place mathutil.Vector) body { return body{position: place, previous: place} }

// Position returns where the object is, on the canvas.
func (b *body) Position() mathutil.Vector { return b.position }

// Direction returns the unit vector of its flight, or zero while it stands.
func (b *body) Direction() mathutil.Vector { return b.direction }

// flyTo moves one step towards goal, and reports whether it is there.
func (b *body) flyTo(goal mathutil.Vector, step float64) bool {
	b.position = mathutil.MoveTowards(b.position, goal, step)
	b.direction = mathutil.Direction(b.position, goal)
	return b.position == goal
}

func (b *body) stop() { b.direction = mathutil.Vector{} }

func (b *body) rememberPosition() { b.previous = b.position }

// seenAt returns where to draw the body in a frame between two ticks.
func (b *body) seenAt(target scene.RenderTarget) mathutil.Vector {
	return mathutil.Lerp(b.previous, b.position, target.Blend())
}
