package games

import (
	"fmt"

	"missile-command/games/pickup"
	"missile-command/games/pickup/autopilot"
	"missile-command/games/pickup/effects"
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// Pickup describes the game of rovers.
func Pickup() play.Definition {
	return play.Definition{
		Name: "pickup",
		New:  newPickup,
		Instructions: info.Instructions{
			Title:  "Pickup",
			Legend: pickup.Legend(),
			Rules: []string{
				fmt.Sprintf("Bring all %d fragments to the lab, as fast as you can. Every second under %d earns %d points.",
					pickup.TargetCount, pickup.ParSeconds, pickup.PointsPerSecond),
				"Change rover often. If you drop a fragment, another rover can pick it up.",
			},
			Controls: []info.Control{
				{Action: "Drive", Mouse: "Click the ground", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Choose a rover", Mouse: "Click it, or its button", Keyboard: "{tab}, or {1}, {2}, {3}", Gamepad: "LB and RB"},
				{Action: "Drop", Mouse: "{mouse-right}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Park or start the helpers", Mouse: "Click Helpers", Keyboard: "{h}", Gamepad: "Y"},
			},
		},
		ScoreFile: "pickup-scores.txt",
		Cover: play.Cover{
			Tagline: "Drive three rovers in a race against the clock.",
			Poster:  pickupPoster,
			Briefed: true,
		},
		HUD: play.HUD{
			Hint: "Bring every fragment to the lab   ·   Click or use the arrows to drive   ·   " +
				"{tab} changes rover   ·   {space} drops   ·   Esc pauses",
			BestAt: mathutil.Vector{X: 914, Y: 660}, // under the points
		},
	}
}

func newPickup(setup play.Setup) play.Match {
	visuals := effects.New(setup.Stage)
	game := pickup.NewGame(setup.Seed, setup.Names, visuals.Handle)
	visuals.Watch(game)
	seconds := func() float64 { return float64(game.Tenths()) / 10 }
	return play.Match{
		Game:    game,
		Pilot:   autopilot.New(game),
		Effects: visuals,
		Outcome: func() info.Outcome {
			return info.Outcome{Title: "All delivered", Won: true, Score: game.Score(), Lines: []string{
				fmt.Sprintf("%d fragments in %.1f seconds", game.Delivered(), seconds()),
				fmt.Sprintf("Final score: %d", game.Score()),
			}}
		},
		Status: play.Status{
			Facts: func() string {
				return fmt.Sprintf("score=%d delivered=%d seconds=%.1f", game.Score(), game.Delivered(), seconds())
			},
		},
		Inspect: play.Inspect{
			Notes: effects.Notes{Game: game},
			Field: pickup.Field(),
		},
	}
}

func pickupPoster() scene.Drawable {
	const seed, ticks = 1, 600
	return posterAfter(ticks, newPickup, play.Setup{Seed: seed})
}
