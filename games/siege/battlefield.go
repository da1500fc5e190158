package siege

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// battlefield is what the course's projectiles may do on arrival: it is an objects.Battlefield.
type battlefield struct {
	*environment
	city *city
}

// resolveImpacts comes after the blasts, so that a blast wins a tie.
func (f *battlefield) resolveImpacts() {
	for projectile := range scene.All[objects.Projectile](&f.sky.scene) {
		if projectile.Arrived() {
			projectile.Impact(f)
		}
	}
}

// Blast is what a plain missile does. Only a drone fires those.
func (f *battlefield) Blast(center mathutil.Vector) {
	radius := f.run.value(droneRadius)
	f.sky.addSpark(center, radius, &chain{}, wingman)
	f.report(Happening{Kind: Burst, Position: center, Radius: radius})
}

// Land lets an enemy strike the city.
func (f *battlefield) Land(projectile objects.Projectile) {
	projectile.Destroy()
	_, heavy := projectile.(*Ironclad)
	f.city.strike(projectile.Position(), heavy)
}
