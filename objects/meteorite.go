package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	meteoriteRadius      = 10
	meteoriteTrailLength = 44
	meteoriteTrailWidth  = 6

	// A ball of fire, with a dark rock towards its back.
	meteoriteFigure scene.Figure = "O 50 50 50 S 30 M 78 52 L 68 76 L 46 88 L 22 80 L 4 60 L 8 36 L 24 16 L 50 12 L 72 28"

	fireColor scene.Color = 0xFF7A33FF
	heatColor scene.Color = 0xFFB050FF
)

// Meteorite is the hostile [Projectile]. It costs a life if it lands.
type Meteorite struct {
	Flight
}

var _ Enemy = (*Meteorite)(nil)

// NewMeteorite returns a meteorite that is about to fall from origin.
func NewMeteorite(origin, destination mathutil.Vector, speed float64) Meteorite {
	return Meteorite{NewFlight(origin, destination, speed)}
}

// Hostile makes a meteorite an [Enemy].
func (m *Meteorite) Hostile() {}

// Impact strikes the ground.
func (m *Meteorite) Impact(field Battlefield) {
	field.Land(m)
}

// Draw draws a burning rock, with its hottest side facing along its flight.
func (m *Meteorite) Draw(target scene.RenderTarget) {
	m.DrawTrail(target, meteoriteTrailLength, meteoriteTrailWidth, fireColor)
	body := meteoriteFigure.At(m.SeenAt(target), meteoriteRadius, heatColor)
	target.DrawShape(body.Turned(mathutil.Rotation(m.direction)))
}
