package autopilot_test

import (
	"fmt"

	"missile-command/games/pickup"
	"missile-command/games/pickup/autopilot"
	"missile-command/scene"
)

// The pilot steers until everything is delivered.
func Example() {
	game := pickup.NewGame(1, nil)
	pilot := autopilot.New(game)
	for !game.Over() {
		if event, ok := pilot.Next(); ok {
			game.HandleEvent(event)
		}
		game.Update(scene.Step)
	}
	fmt.Println(game.Delivered(), "delivered in", game.Tenths()/10, "seconds")
	// Output: 12 delivered in 38 seconds
}
