package effects_test

import (
	"fmt"

	"missile-command/games/arcade"
	"missile-command/games/arcade/effects"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// A dressed battle ends as a bare one does.
func Example() {
	bare := arcade.NewBattle(1, nil)
	dressed, dressing := effects.Dress(1, stage.NewSilent())
	for !bare.Over() {
		bare.Update(scene.Step)
		dressed.Update(scene.Step)
		dressing.Update()
	}
	fmt.Println(dressed.Over(), dressed.Score() == bare.Score())
	// Output: true true
}
