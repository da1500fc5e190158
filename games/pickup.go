package games

import (
	"fmt"

	"missile-command/games/pickup"
	"missile-command/games/pickup/autopilot"
	"missile-command/games/pickup/effects"
	"missile-command/menu"
	"missile-command/play"
)

// Pickup describes the game of rovers.
func Pickup() play.Definition {
	return play.Definition{
		Name: "pickup",
		Instructions: menu.Instructions{
			Title: "Pickup",
			Rules: []string{
				fmt.Sprintf("The storm has left %d meteorite fragments outside the city. Bring them all to the lab, as fast as you can.", pickup.TargetCount),
				"A moving rover picks up a loose fragment that it touches. It carries one at a time, and the lab unloads it.",
				"You drive the ringed rover. The other two are helpers: they work by themselves, but slowly.",
				"Scout is the fastest when empty, Hauler the fastest when loaded, and Ranger is in between. Switch often!",
				"A dropped fragment lands behind the rover, where any other can take it over.",
				fmt.Sprintf("Every second under %d earns %d points.", pickup.ParSeconds, pickup.PointsPerSecond),
			},
			Controls: []menu.Control{
				{Action: "Drive", Mouse: "Click the ground", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Choose a rover", Mouse: "Click it, or its button", Keyboard: "{tab}, or {1}, {2}, {3}", Gamepad: "LB and RB"},
				{Action: "Drop", Mouse: "{mouse-right}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Park or start the helpers", Mouse: "Click Helpers", Keyboard: "{h}", Gamepad: "Y"},
			},
		},
		Hint:      "Bring every fragment to the lab   ·   Click or use the arrows to drive   ·   {tab} changes rover   ·   {space} drops   ·   Esc pauses",
		Briefed:   true,
		ScoreFile: "pickup-scores.txt",
		New:       newPickup,
	}
}

func newPickup(setup play.Setup) play.Match {
	game, dressing := effects.Dress(setup.Seed, setup.Stage)
	game.Names = setup.Names
	seconds := func() float64 { return float64(game.Tenths()) / 10 }
	return play.Match{
		Game:    game,
		Pilot:   autopilot.New(game),
		Effects: dressing,
		Notes:   effects.Notes{Game: game},
		Field:   pickup.Field(),
		Facts: func() string {
			return fmt.Sprintf("score=%d delivered=%d seconds=%.1f", game.Score(), game.Delivered(), seconds())
		},
		Outcome: func() menu.Outcome {
			return menu.Outcome{Title: "All delivered", Won: true, Score: game.Score(), Lines: []string{
				fmt.Sprintf("%d fragments in %.1f seconds", game.Delivered(), seconds()),
				fmt.Sprintf("Final score: %d", game.Score()),
			}}
		},
	}
}
