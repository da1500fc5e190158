package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	meteoriteRadius      = 11
	meteoriteCoreRadius  = 8.5
	meteoriteTrailLength = 80
	meteoriteTrailWidth  = 18

	rockFigure scene.Figure = "M 100 52 L 88 82 L 60 98 L 28 92 L 4 68 L 8 34 L 30 6 L 64 2 L 90 22"

	fireColor scene.Color = 0xFF7A33FF
	heatColor scene.Color = 0xFFD27AFF
	rockColor scene.Color = 0x7A3524FF
)

// Meteorite is the hostile [Projectile]. It costs a life if it lands.
type Meteorite struct {
	Flight
}

// NewMeteorite returns a meteorite that is about to fall from origin.
func NewMeteorite(origin, destination mathutil.Vector, speed float64) Meteorite {
	return Meteorite{NewFlight(origin, destination, speed)}
}

// Impact strikes the ground.
func (m *Meteorite) Impact(field Battlefield) {
	field.Land(m)
}

// Draw draws a burning rock, with its hottest side facing along its flight.
func (m *Meteorite) Draw(target scene.RenderTarget) {
	center, rotation := m.SeenAt(target), mathutil.Rotation(m.direction)
	core := center.Sub(m.direction.Scale(meteoriteRadius - meteoriteCoreRadius))
	m.DrawTrail(target, meteoriteTrailLength, meteoriteTrailWidth, fireColor)
	target.DrawShape(rockFigure.At(center, meteoriteRadius, heatColor).Turned(rotation))
	target.DrawShape(rockFigure.At(core, meteoriteCoreRadius, rockColor).Turned(rotation))
}
