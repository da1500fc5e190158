package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	missileRadius      = 11
	missileTrailLength = 150
	missileTrailWidth  = 5
	markerRadius       = 7

	missileFigure scene.Figure = "M 100 50 L 72 62 L 30 62 L 4 82 L 14 50 L 4 18 L 30 38 L 72 38"
	markerFigure  scene.Figure = "M 0 14 L 14 0 L 50 36 L 86 0 L 100 14 L 64 50 L 100 86 L 86 100 L 50 64 L 14 100 L 0 86 L 36 50"

	friendlyColor scene.Color = 0x5CE1F2FF
)

// Missile is the player's [Projectile]. It explodes at its destination.
type Missile struct {
	Flight
}

// This compiles only if a Missile has every method of a Projectile.
var _ Projectile = (*Missile)(nil)

// NewMissile returns a missile that is about to leave origin.
func NewMissile(origin, destination mathutil.Vector, speed float64) Missile {
	return Missile{NewFlight(origin, destination, speed)}
}

// Impact turns the missile into a blast.
func (m *Missile) Impact(field Battlefield) {
	m.Destroy()
	field.Blast(m.position)
}

// Draw draws the missile, pointing along its flight, and marks its destination.
func (m *Missile) Draw(target scene.RenderTarget) {
	target.DrawShape(markerFigure.At(m.destination, markerRadius, friendlyColor))
	m.DrawTrail(target, missileTrailLength, missileTrailWidth, friendlyColor)
	body := missileFigure.At(m.SeenAt(target), missileRadius, scene.White)
	target.DrawShape(body.Turned(mathutil.Rotation(m.direction)))
}
