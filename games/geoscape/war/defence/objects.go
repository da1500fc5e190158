package defence

import (
	"math"

	"missile-command/mathutil"
	"missile-command/scene"
)

// BuildingHeight is how far above the ground a meteorite hits a building.
const BuildingHeight = 26

const fallSeconds = 2.4

// Building is a radar or a hangar.
type Building struct {
	x                  float64
	IsRadar, IsWrecked bool
}

// Position returns the point that meteorites are aimed at.
func (b *Building) Position() mathutil.Vector {
	return mathutil.Vector{X: b.x, Y: GroundLevel - BuildingHeight}
}

// Mothership swings across the sky.
type Mothership struct {
	Hull, FullHull int
	age            float64
	recentHit      float64 // seconds for which the last hit still counts as recent
	fallen         float64 // seconds since it was beaten
}

// Position returns where its core is, which a blast must reach.
func (m *Mothership) Position() mathutil.Vector { return m.ahead(0) }

// Alive is true until a beaten mothership has fallen from the sky.
func (m *Mothership) Alive() bool { return m.fallen < fallSeconds }

// WasJustHit reports whether a blast reached it a moment ago.
func (m *Mothership) WasJustHit() bool { return m.recentHit > 0 }

func (m *Mothership) ahead(seconds float64) mathutil.Vector {
	then := m.age + seconds
	return mathutil.Vector{
		X: scene.Width/2 + 380*math.Sin(0.4*then),
		Y: 150 + 35*math.Sin(1.1*then) + 40*m.fallen*m.fallen,
	}
}

func (m *Mothership) update(seconds float64) {
	m.age, m.recentHit = m.age+seconds, max(m.recentHit-seconds, 0)
	if m.Hull == 0 {
		m.fallen += seconds
	}
}

func (m *Mothership) hurt() { m.Hull, m.recentHit = m.Hull-1, 0.1 }
