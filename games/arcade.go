package games

import (
	"fmt"

	"missile-command/games/arcade"
	"missile-command/games/arcade/autopilot"
	"missile-command/games/arcade/effects"
	"missile-command/kit/info"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// Arcade describes the game of 1980. It leaves PointerReach unset: with two
// crosshairs, the battle keeps a pointer for each.
func Arcade() play.Definition {
	return play.Definition{
		Name: "arcade",
		New:  newArcade,
		Instructions: info.Instructions{
			Title:  "Arcade",
			Legend: arcade.Legend(),
			Rules: []string{
				"Defend the cities. After each wave, every unused missile and every standing city earns a bonus.",
				"A second player can join at any time. You share the bases and the score.",
			},
			Controls: []info.Control{
				{Action: "Aim", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Fire from the nearest base", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Fire from left, centre, right", Mouse: "3 buttons (see Settings)", Keyboard: "{1}, {2}, {3}", Gamepad: "X, Y, B"},
				{Action: "Player 2 joins or leaves", Keyboard: "{j}", Gamepad: "RB (right shoulder)"},
			},
		},
		ScoreFile: "arcade-scores.txt",
		Cover: play.Cover{
			Tagline:  "The full game of 1980, for one or two players.",
			Poster:   arcadePoster,
			Featured: true,
			Briefed:  true,
		},
		Choices: play.Choices{
			Levels:   arcadeLevels(),
			Switches: []play.Switch{buttonPerBase()},
		},
		HUD: play.HUD{
			Hint: "Click ahead of a warhead to fire   ·   " +
				"or fire from a chosen base with {1}, {2}, {3}   ·   Esc pauses",
			BestAt:       mathutil.Vector{X: 1126, Y: 76}, // beside the heading of the score
			DrawsPointer: true,
			HoldsPointer: true,
		},
	}
}

func buttonPerBase() play.Switch {
	return play.Switch{Name: "arcade-button-per-base", Label: "A mouse button per base"}
}

// firstWave returns the wave at which a level starts. Each level has the next
// multiplier of points. Replays store the level, so this must never change.
func firstWave(level int) int { return 1 + 2*level }

func arcadeLevels() []string {
	const levelCount = 6
	var names []string
	for level := range levelCount {
		names = append(names, fmt.Sprintf("Wave %d", firstWave(level)))
	}
	return names
}

func arcadePoster() scene.Drawable {
	const seed, level, ticks = 1, 3, 400
	return posterAfter(ticks, newArcade, play.Setup{Seed: seed, Level: level})
}

func newArcade(setup play.Setup) play.Match {
	options := arcade.Options{
		FirstWave:     firstWave(setup.Level),
		Names:         setup.Names,
		ButtonPerBase: func() bool { return setup.On != nil && setup.On(buttonPerBase()) },
	}
	visuals := effects.New(setup.Stage)
	battle := arcade.NewBattle(setup.Seed, options, visuals.Handle)
	visuals.Watch(battle)
	margin, ground := battle.View().Offset.X, battle.View().Apply(arcade.At(0, arcade.GroundHeight)).Y
	return play.Match{
		Game:      battle,
		Pilot:     autopilot.New(battle, setup.Seed),
		Effects:   visuals,
		Assistant: battle.Assistant(),
		Music: func() sound.Music {
			const dangerPerWave, dangerOfLastCity = 0.08, 0.6
			return sound.Music{Theme: sound.BattleTheme, Danger: min(dangerPerWave*float64(battle.Wave()-1)+dangerOfLastCity/float64(max(battle.Cities(), 1)), 1)}
		},
		Outcome: func() info.Outcome {
			waves := fmt.Sprintf("The last city fell in wave %d", battle.Wave())
			if setup.Level > 0 {
				waves += fmt.Sprintf(" (you started at wave %d)", firstWave(setup.Level))
			}
			return info.Outcome{Title: "Game Over", Score: battle.Score(), Lines: []string{fmt.Sprintf("Final score: %d", battle.Score()), waves}}
		},
		Status: play.Status{
			Facts: func() string {
				return fmt.Sprintf("score=%d cities=%d wave=%d", battle.Score(), battle.Cities(), battle.Wave())
			},
			Decided: battle.Decided,
		},
		Inspect: play.Inspect{
			Notes: effects.Notes{Battle: battle},
			Probe: effects.Notes{Battle: battle}.Probe,
			Field: mathutil.Rect{X: margin, Width: scene.Width - 2*margin, Height: ground},
			View:  battle.View,
		},
	}
}
