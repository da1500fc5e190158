package objects_test

import (
	"fmt"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// narrator is a Battlefield that only says what happens to it.
type narrator struct{}

func (narrator) Blast(center mathutil.Vector) { fmt.Println("a blast at", center) }
func (narrator) Land(p objects.Projectile)    { fmt.Println("a landing at", p.Position()) }

// One loop over one type moves both kinds, and each arrives in its own way.
func ExampleProjectile() {
	sky, ground := mathutil.Vector{X: 50, Y: 0}, mathutil.Vector{X: 80, Y: 600}
	var world scene.Scene
	scene.Spawn(&world, objects.NewMissile(ground, sky, 600))
	scene.Spawn(&world, objects.NewMeteorite(sky, ground, 100))
	for projectile := range scene.All[objects.Projectile](&world) {
		for !projectile.Arrived() {
			projectile.Update(scene.Step)
		}
		projectile.Impact(narrator{})
	}
	// Output:
	// a blast at {50 0}
	// a landing at {80 600}
}

func ExampleTower_Fire() {
	tower := objects.NewTower(mathutil.Vector{X: 600, Y: 580})
	_, first := tower.Fire(mathutil.Vector{X: 100, Y: 100}, 600)
	_, second := tower.Fire(mathutil.Vector{X: 200, Y: 100}, 600)
	fmt.Println(first, second)
	// Output: true false
}
