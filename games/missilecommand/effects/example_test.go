package effects_test

import (
	"fmt"

	"missile-command/games/missilecommand"
	"missile-command/games/missilecommand/effects"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// A dressed battle ends as a bare one does.
func Example() {
	extras := missilecommand.Extras{Rounds: true}
	bare := missilecommand.NewBattle(1, extras, nil)
	dressed, dressing := effects.Dress(1, extras, stage.NewSilent())
	for !bare.Over() {
		bare.Update(scene.Step)
		dressed.Update(scene.Step)
		dressing.Update()
	}
	fmt.Println(dressed.Over(), dressed.Round() == bare.Round())
	// Output: true true
}
