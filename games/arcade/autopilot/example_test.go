package autopilot_test

import (
	"fmt"

	"missile-command/games/arcade"
	"missile-command/games/arcade/autopilot"
	"missile-command/scene"
)

// The pilot defends until the last city falls.
func Example() {
	battle := arcade.NewBattle(1, nil)
	pilot := autopilot.New(battle, 1)
	for !battle.Over() {
		if event, ok := pilot.Next(); ok {
			battle.HandleEvent(event)
		}
		battle.Update(scene.Step)
	}
	fmt.Println("wave", battle.Wave(), "cities", battle.Cities())
	// Output: wave 14 cities 0
}
