package games

import (
	"fmt"

	"missile-command/games/arcade"
	"missile-command/games/arcade/autopilot"
	"missile-command/games/arcade/effects"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// Arcade describes the game of 1980. It leaves PointerReach unset: with two
// crosshairs, the battle keeps a pointer for each.
func Arcade() play.Definition {
	return play.Definition{
		Name: "arcade",
		Instructions: menu.Instructions{
			Title: "Arcade",
			Rules: []string{
				"Defend six cities with three bases. The game ends when no city is left.",
				"A shot bursts where you aimed it. The blast grows and lingers, and whatever it destroys blasts too.",
				"Each base has ten missiles a wave, and loses them if it is hit. The centre base's shots are the fastest.",
				"Warheads split, bombers and satellites drop more, and smart bombs dodge all but a close hit.",
				"Spare missiles and standing cities earn a bonus. Every 10,000 points earns a new city.",
				"A second player can join at any time. The mouse stays with the first; you share the bases and the score.",
			},
			Controls: []menu.Control{
				{Action: "Aim", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Fire from the nearest base", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Fire from left, centre, right", Keyboard: "{1}, {2}, {3}", Gamepad: "X, Y, B"},
				{Action: "Player 2 joins or leaves", Keyboard: "{j}", Gamepad: "RB (right shoulder)"},
			},
		},
		Hint:         "Click ahead of a warhead to fire   ·   or fire from a chosen base with {1}, {2}, {3}   ·   Esc pauses",
		Featured:     true,
		Briefed:      true,
		DrawsPointer: true,
		HoldsPointer: true,
		ScoreFile:    "arcade-scores.txt",
		New:          newArcade,
	}
}

func newArcade(setup play.Setup) play.Match {
	battle, dressing := effects.Dress(setup.Seed, setup.Stage)
	battle.Names = setup.Names
	margin := battle.View().Offset.X
	return play.Match{
		Game:    battle,
		Pilot:   autopilot.New(battle, setup.Seed),
		Effects: dressing,
		Notes:   effects.Notes{Battle: battle},
		Probe:   effects.Notes{Battle: battle}.Probe,
		Field:   mathutil.Rect{X: margin, Width: scene.Width - 2*margin, Height: battle.View().Apply(arcade.At(0, arcade.GroundHeight)).Y},
		Decided: battle.Decided,
		View:    battle.View,
		Music: func() sound.Music {
			const dangerPerWave, dangerOfLastCity = 0.08, 0.6
			return sound.Music{Theme: sound.BattleTheme, Danger: min(dangerPerWave*float64(battle.Wave()-1)+dangerOfLastCity/float64(max(battle.Cities(), 1)), 1)}
		},
		Facts: func() string {
			return fmt.Sprintf("score=%d cities=%d wave=%d", battle.Score(), battle.Cities(), battle.Wave())
		},
		Outcome: func() menu.Outcome {
			return menu.Outcome{Title: "Game Over", Score: battle.Score(), Lines: []string{
				fmt.Sprintf("Final score: %d", battle.Score()),
				fmt.Sprintf("The last city fell in wave %d", battle.Wave()),
			}}
		},
	}
}
