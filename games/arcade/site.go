package arcade

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Site is what the enemy aims at: a [City] or a [Base].
type Site interface {
	scene.SceneObject
	Position() mathutil.Vector
	Standing() bool
	ruin()
}

// plot is the state and the code that all sites share.
type plot struct {
	position mathutil.Vector
	ruined   bool
}

// Position returns the point that the enemy aims at.
func (p *plot) Position() mathutil.Vector { return p.position }

// Standing reports whether the site is not in ruins.
func (p *plot) Standing() bool { return !p.ruined }

// Update does nothing: a site changes only by what is done to it.
func (p *plot) Update(float64) {}

// Alive is always true: even a ruin stays in the scene.
func (p *plot) Alive() bool { return true }

// StateName is for the inspector.
func (p *plot) StateName() string {
	if p.ruined {
		return "ruined"
	}
	return "standing"
}

func (p *plot) ruin() { p.ruined = true }
