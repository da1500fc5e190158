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
	for index, game := range p.Games {
		p.Games[index].Instructions.Title = cmp.Or(game.Instructions.Title, game.Name)
		switch {
		case !gameName.MatchString(game.Name):
			return p, fmt.Errorf("a game's Name must be lower-case letters, digits and hyphens, not %q", game.Name)
		case game.New == nil:
			return p, fmt.Errorf("the Definition of %s has no New", game.Name)
		case game.Resume != nil && game.SaveVersion < 1:
			return p, fmt.Errorf("the Definition of %s has Resume, so it needs a SaveVersion from 1 up", game.Name)
		}
	}
	return p, nil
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
