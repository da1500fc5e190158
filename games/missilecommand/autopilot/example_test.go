package autopilot_test

import (
	"fmt"

	"missile-command/games/missilecommand"
	"missile-command/games/missilecommand/autopilot"
	"missile-command/scene"
)

// The battle cannot tell the pilot from a person.
func Example() {
	battle := missilecommand.NewBattle(1, missilecommand.Extras{}, nil)
	pilot := autopilot.New(battle, autopilot.Expert(), 1)
	for !battle.Over() {
		if event, ok := pilot.Next(); ok {
			battle.HandleEvent(event)
		}
		battle.Update(scene.Step)
	}
	fmt.Println("score", battle.Score(), "lives", battle.Lives())
	// Output: score 15100 lives 0
}
