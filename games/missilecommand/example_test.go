package missilecommand_test

import (
	"fmt"

	"missile-command/games/missilecommand"
	"missile-command/scene"
)

// A battle needs no window. Left alone, it is lost in the first round.
func ExampleBattle() {
	battle := missilecommand.NewBattle(1, missilecommand.Extras{Rounds: true}, func(happening missilecommand.Happening) {
		if happening.Kind == missilecommand.Landed {
			fmt.Println("a meteorite lands")
		}
	})
	for !battle.Over() {
		battle.Update(scene.Step)
	}
	fmt.Println("round", battle.Round(), "score", battle.Score())
	// Output:
	// a meteorite lands
	// a meteorite lands
	// a meteorite lands
	// round 1 score 0
}
