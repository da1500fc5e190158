package app

import (
	"fmt"
	"slices"
	"strings"

	"missile-command/menu"
	"missile-command/play"
)

// catalog returns every game, in the menu's order. Each has a file here that
// joins its rules, autopilot and effects.
func catalog() []play.Definition {
	return []play.Definition{missileCommand(), arcadeGame(), pickupGame(), mapmakerGame(), geoscapeGame()}
}

func findGame(name string) (play.Definition, error) {
	for _, game := range catalog() {
		if strings.EqualFold(game.Name, name) {
			return game, nil
		}
	}
	return play.Definition{}, fmt.Errorf("%.30q is not a game; choose %s", name, gameNames())
}

func gameNames() string {
	var names []string
	for _, game := range catalog() {
		names = append(names, game.Name)
	}
	return strings.Join(names, ", ")
}

// chosenGame returns the game that -play or -replay named, or the course's.
func (a *App) chosenGame() play.Definition {
	game, _ := findGame(a.options.game) // the name was checked when it was set
	return game
}

// instructions returns a game's instructions. The course's depend on the
// extras, and the names of the mouse buttons on the settings.
func (a *App) instructions(game play.Definition) menu.Instructions {
	if game.Name == courseGame {
		game.Instructions.Rules = courseRules(a.options.extras)
	}
	if a.settings.SwapButtons {
		swap := strings.NewReplacer("Left button", "Right button", "Right button", "Left button")
		game.Instructions.Controls = slices.Clone(game.Instructions.Controls)
		for index, control := range game.Instructions.Controls {
			game.Instructions.Controls[index].Mouse = swap.Replace(control.Mouse)
		}
	}
	return game.Instructions
}
