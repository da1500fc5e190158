// Package workshop runs the real game with the tutorial's exercises added.
package workshop

import (
	"missile-command/app"
	"missile-command/games"
	"missile-command/games/missilecommand"
	"missile-command/play"
)

// Exercise adds something to a battle that has just begun.
type Exercise func(battle *missilecommand.Battle)

// Main plays. It has a data folder of its own, so it never touches the real high scores.
func Main(exercises ...Exercise) {
	game := games.MissileCommand()
	newMatch := game.New
	game.Name, game.ScoreFile, game.LocalScores = "tutorial", "tutorial-scores.txt", false
	game.New = func(setup play.Setup) play.Match {
		match := newMatch(setup)
		for _, exercise := range exercises {
			exercise(match.Game.(*missilecommand.Battle))
		}
		return match
	}
	app.Main(app.Program{Name: "missile-command-tutorial", Title: "Tutorial", Games: []play.Definition{game}}, nil)
}
