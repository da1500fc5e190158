package siege

import (
	"math"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const droneLevel = 500

var (
	droneSeconds = scale(wingman, 0, 4.5, 2.4, 1.4) // between shots
	droneRadius  = scale(wingman, 0, 30, 38, 46)
)

// Drone patrols above the roofs, and fires the course's own missile.
type Drone struct {
	*environment
	side   float64 // 1 or -1, so that two drones fly apart
	charge float64
}

func addDrones(tonight *environment) {
	if tonight.run.Has(wingman) {
		tonight.sky.add(&Drone{environment: tonight, side: 1})
	}
	if tonight.run.Has(wingman, salvage) {
		tonight.sky.add(&Drone{environment: tonight, side: -1})
	}
}

// Position returns where the drone is on its patrol.
func (d *Drone) Position() mathutil.Vector {
	clock := d.clock.seconds
	return mathutil.Vector{
		X: scene.Width/2 + d.side*(240+190*math.Sin(0.5*clock)),
		Y: droneLevel + 12*math.Sin(1.7*clock),
	}
}

// Alive is always true.
func (d *Drone) Alive() bool { return true }

// Update fires at the nearest enemy, when it can.
func (d *Drone) Update(seconds float64) {
	const reach = 260
	d.charge += seconds
	if d.charge < d.run.value(droneSeconds) {
		return
	}
	if enemy := d.sky.nearestEnemy(d.Position(), reach); enemy != nil {
		d.charge = 0
		flight := mathutil.Distance(d.Position(), enemy.Position()) / missileSpeed
		scene.Spawn(&d.sky.scene, objects.NewMissile(d.Position(), enemy.Ahead(flight), missileSpeed))
	}
}

// Draw draws the drone, brighter as it charges.
func (d *Drone) Draw(target scene.RenderTarget) {
	card := wingman.Card()
	color := card.Color.Faded(0.5 + 0.5*d.charge/d.run.value(droneSeconds))
	target.DrawShape(card.Icon.At(d.Position(), 16, color))
}
