package scene_test

import (
	"fmt"

	"missile-command/mathutil"
	"missile-command/scene"
)

// spark is a SceneObject that lives for a number of ticks.
type spark struct{ ticksLeft int }

func (s *spark) Update(float64) { s.ticksLeft-- }
func (s *spark) Alive() bool    { return s.ticksLeft > 0 }
func (s *spark) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Disc.At(mathutil.Vector{X: 100, Y: 100}, 3, scene.White))
}

func ExampleScene() {
	var world scene.Scene
	world.Add(&spark{ticksLeft: 1})
	world.Add(&spark{ticksLeft: 5})
	world.Update(scene.Step)
	for spark := range scene.All[*spark](&world) {
		fmt.Println("a spark with", spark.ticksLeft, "ticks left")
	}
	// Output: a spark with 4 ticks left
}

func ExampleSpawn() {
	var world scene.Scene
	first := scene.Spawn(&world, spark{ticksLeft: 1})
	world.Update(scene.Step) // it dies, and is swept
	second := scene.Spawn(&world, spark{ticksLeft: 9})
	fmt.Println(first == second, second.ticksLeft)
	// Output: true 9
}
