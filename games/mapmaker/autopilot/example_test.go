package autopilot_test

import (
	"fmt"

	"missile-command/games/mapmaker"
	"missile-command/games/mapmaker/autopilot"
	"missile-command/scene"
)

// The pilot draws a map through the whole year.
func Example() {
	game := mapmaker.NewGame(1, nil)
	pilot := autopilot.New(game)
	for !game.Over() {
		if event, ok := pilot.Next(); ok {
			game.HandleEvent(event)
		}
		game.Update(scene.Step)
	}
	fmt.Println(game.Placed(), "elements in", len(game.Results()), "seasons")
	// Output: 17 elements in 4 seasons
}
