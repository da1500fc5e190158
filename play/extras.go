package play

import (
	"fmt"
	"slices"
	"strings"
)

// Extras are the course's four optional features.
type Extras struct {
	Menu, Towers, Rounds, HighScores bool
}

// AllExtras returns the grade A game's extras.
func AllExtras() Extras {
	return Extras{true, true, true, true}
}

type extra struct {
	name string
	on   *bool
}

func (e *Extras) list() []extra {
	return []extra{{"menu", &e.Menu}, {"towers", &e.Towers}, {"rounds", &e.Rounds}, {"highscores", &e.HighScores}}
}

// ParseExtras reads "all", "none", or names with commas between them.
func ParseExtras(text string) (Extras, error) {
	var extras Extras
	names := strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " "))
	switch strings.Join(names, ",") {
	case "all":
		return AllExtras(), nil
	case "none":
		return extras, nil
	case "":
		names = []string{""}
	}
	list := extras.list()
	for _, name := range names {
		index := slices.IndexFunc(list, func(e extra) bool { return e.name == name })
		if index < 0 {
			return Extras{}, fmt.Errorf("%.30q is not an extra; choose all, none, or any of menu,towers,rounds,highscores", name)
		}
		*list[index].on = true
	}
	return extras, nil
}

// String returns what [ParseExtras] reads.
func (e Extras) String() string {
	switch e {
	case AllExtras():
		return "all"
	case Extras{}:
		return "none"
	}
	var names []string
	for _, extra := range e.list() {
		if *extra.on {
			names = append(names, extra.name)
		}
	}
	return strings.Join(names, ",")
}
