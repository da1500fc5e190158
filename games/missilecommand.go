// Package games describes each game to the program: it joins the rules, the
// autopilot and the effects that lie in the game's own folder.
package games

import (
	"fmt"

	"missile-command/games/missilecommand"
	"missile-command/games/missilecommand/autopilot"
	"missile-command/games/missilecommand/effects"
	"missile-command/kit/info"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// MissileCommand describes the course's game.
func MissileCommand() play.Definition {
	pictures := effects.NewPictures()
	return play.Definition{
		Name: "missile-command",
		New:  newMissileCommand,
		Instructions: info.Instructions{
			Title: "Missile Command",
			Legend: []info.Sight{
				{Picture: pictures.Meteorite, Line: "A meteorite. Each one that lands on the city costs one of your three lives."},
				{Picture: pictures.Missile, Line: "A missile. It explodes where you aimed it, so aim ahead of your target."},
				{Picture: pictures.Blast, Line: "A blast. It destroys what is inside the circle at that moment, and is over at once."},
				{Picture: pictures.Smoke, Line: "Smoke. It does no harm: meteorites fly through it."},
				{Picture: pictures.ReadyTower, Line: "A tower that is ready to fire."},
				{Picture: pictures.CoolingTower, Line: "After each shot, a tower must cool for one second."},
			},
			Controls: []info.Control{
				{Action: "Aim", Mouse: "Move", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Fire", Mouse: "{mouse-left}", Keyboard: "{space} or Enter", Gamepad: "A"},
			},
		},
		PointerReach: missilecommand.Sky(),
		ScoreFile:    "highscores.txt",
		LocalScores:  true,
		Cover: play.Cover{
			Tagline:   "The course's game: three towers, and a sky full of meteorites.",
			Poster:    effects.NewPoster,
			Animation: effects.NewTitle,
		},
		HUD: play.HUD{
			Hint: "Click ahead of a meteorite to fire   ·   " +
				"or aim with the arrows and fire with {space}   ·   Esc pauses",
			BestAt:       mathutil.Vector{X: 900, Y: (missilecommand.GroundLevel + scene.Height) / 2.0},
			DrawsPointer: true,
			HoldsPointer: true,
		},
		Course: play.Course{
			ExtraRules: courseRules,
			EndsAtMenu: true, // as the course asks
		},
	}
}

func courseRules(extras play.Extras) []string {
	var rules []string
	if extras.Towers {
		rules = append(rules, "The nearest tower that is ready fires. It is the one that glows.")
	}
	if extras.Rounds {
		rules = append(rules, "Every round brings five more meteorites, and faster ones.")
	}
	if extras.HighScores {
		rules = append(rules, "One kill earns 100 points. Two with one blast earn 400, and three earn 900.")
	}
	return rules
}

func newMissileCommand(setup play.Setup) play.Match {
	extras := missilecommand.Extras{Towers: setup.Extras.Towers, Rounds: setup.Extras.Rounds, Score: setup.Extras.HighScores}
	visuals := effects.New(setup.Stage, extras)
	battle := missilecommand.NewBattle(setup.Seed, extras, visuals.Handle)
	visuals.Watch(battle)
	return play.Match{
		Game:    battle,
		Pilot:   autopilot.New(battle, autopilot.Expert(), setup.Seed),
		Effects: visuals,
		Music: func() sound.Music {
			const dangerPerRound, dangerOfLastLife = 0.09, 0.4
			return sound.Music{Theme: sound.BattleTheme, Danger: min(dangerPerRound*float64(battle.Round()-1)+dangerOfLastLife/float64(max(battle.Lives(), 1)), 1)}
		},
		Outcome: func() info.Outcome {
			outcome := info.Outcome{Title: "Game Over", Score: battle.Score()}
			if extras.Score {
				outcome.Lines = append(outcome.Lines, fmt.Sprintf("Final score: %d", battle.Score()))
			}
			if extras.Rounds {
				outcome.Lines = append(outcome.Lines, fmt.Sprintf("You reached round %d", battle.Round()))
			}
			return outcome
		},
		Status: play.Status{
			Facts: func() string {
				return fmt.Sprintf("score=%d lives=%d round=%d", battle.Score(), battle.Lives(), battle.Round())
			},
		},
		Inspect: play.Inspect{
			Notes: effects.Notes{Battle: battle},
			Probe: effects.Notes{Battle: battle}.Probe,
			Field: missilecommand.Sky(),
		},
	}
}
