package pickup_test

import (
	"fmt"

	"missile-command/games/pickup"
	"missile-command/mathutil"
	"missile-command/scene"
)

func ExampleCollector_PickUp() {
	here := mathutil.Vector{X: 300, Y: 300}
	first := pickup.NewCollector(pickup.Model{Name: "First"}, here)
	second := pickup.NewCollector(pickup.Model{Name: "Second"}, here)
	target := pickup.NewTarget(pickup.Look{Figure: scene.Disc, Color: scene.White}, here)

	fmt.Println(first.PickUp(target), second.PickUp(target), target.Owner() == first)
	first.Drop()
	fmt.Println(first.PickUp(target), second.PickUp(target), target.Owner() == second)
	// Output:
	// true false true
	// false true true
}
