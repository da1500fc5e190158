package cli

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/play"
)

// Program is what the command line is about. It has the fields of app.Program.
type Program struct {
	Name, Version, Title, Motto string
	Games                       []play.Definition
}

var gameName = regexp.MustCompile(`^[a-z0-9-]+$`)

// complete returns the program with a title on itself and on every game, or else names what its author has left out.
func (p Program) complete() (Program, error) {
	if p.Name == "" || len(p.Games) == 0 {
		return p, errors.New("a Program needs a Name and at least one of Games")
	}
	p.Title, p.Games = cmp.Or(p.Title, p.Name), slices.Clone(p.Games)
	for index := range p.Games {
		game := &p.Games[index]
		game.Instructions.Title = cmp.Or(game.Instructions.Title, game.Name)
		game.Modes = slices.Clone(game.Modes)
		for index := range game.Modes {
			mode := &game.Modes[index]
			mode.Instructions.Title = cmp.Or(mode.Instructions.Title, game.Instructions.Title)
			if mode.Name != game.Name || !gameName.MatchString(mode.Mode) {
				return p, fmt.Errorf("each of the Modes of %s needs that Name, and a Mode of lower-case letters, digits and hyphens", game.Name)
			}
		}
		for _, mode := range ModesOf(*game) {
			if err := check(mode); err != nil {
				return p, err
			}
		}
	}
	return p, nil
}

func check(game play.Definition) error {
	switch name := game.Name; {
	case !gameName.MatchString(name):
		return fmt.Errorf("a game's Name must be lower-case letters, digits and hyphens, not %q", name)
	case game.New == nil:
		return fmt.Errorf("the Definition of %s has no New", name)
	case game.Resume != nil && game.SaveVersion < 1:
		return fmt.Errorf("the Definition of %s has Resume, so it needs a SaveVersion from 1 up", name)
	default:
		return nil
	}
}

// ModesOf returns a game in each of its modes, in the menu's order. The last is the game itself.
func ModesOf(game play.Definition) []play.Definition { return append(slices.Clone(game.Modes), game) }

// ModeName returns what -mode calls a game's mode.
func ModeName(game play.Definition) string { return cmp.Or(game.Mode, "classic") }

func findMode(game play.Definition, name string) (play.Definition, error) {
	var names []string
	for _, mode := range ModesOf(game) {
		if strings.EqualFold(ModeName(mode), name) {
			return mode, nil
		}
		names = append(names, ModeName(mode))
	}
	return game, fmt.Errorf("%.30q is not a mode of %s; choose %s", name, game.Name, strings.Join(names, " or "))
}

// modeNames lists the modes for the help, as in "campaign (siege)".
func (p Program) modeNames() string {
	names := "classic (default)"
	for _, game := range p.Games {
		for _, mode := range game.Modes {
			names += fmt.Sprintf(", %s (%s)", mode.Mode, game.Name)
		}
	}
	return names
}

// checkModeName fails if no game has the mode.
func (p Program) checkModeName(name string) error {
	for _, game := range p.Games {
		if _, err := findMode(game, name); err == nil {
			return nil
		}
	}
	return fmt.Errorf("%.30q is not a mode; choose %s", name, p.modeNames())
}

func (p Program) findGame(name string) (play.Definition, error) {
	index := slices.IndexFunc(p.Games, func(game play.Definition) bool { return strings.EqualFold(game.Name, name) })
	if index < 0 {
		return play.Definition{}, fmt.Errorf("%.30q is not a game; choose %s", name, p.gameNames())
	}
	return p.Games[index], nil
}

func (p Program) gameNames() string {
	var names []string
	for _, game := range p.Games {
		names = append(names, game.Name)
	}
	return strings.Join(names, ", ")
}
