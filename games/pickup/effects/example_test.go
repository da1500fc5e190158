package effects_test

import (
	"fmt"

	"missile-command/games/pickup"
	"missile-command/games/pickup/effects"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// A dressed game takes as long as a bare one.
func Example() {
	bare := pickup.NewGame(1, nil)
	dressed, dressing := effects.Dress(1, stage.NewSilent())
	for !bare.Over() {
		bare.Update(scene.Step)
		dressed.Update(scene.Step)
		dressing.Update()
	}
	fmt.Println(dressed.Over(), dressed.Tenths() == bare.Tenths())
	// Output: true true
}
