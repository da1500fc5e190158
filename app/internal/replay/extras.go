package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"missile-command/play"
)

// This file has the words for the extras, in a replay and on the command line.

// AllExtras returns the extras of grade A.
func AllExtras() play.Extras {
	return play.Extras{Menu: true, Towers: true, Rounds: true, HighScores: true}
}

func switchesOf(extras *play.Extras) map[string]*bool {
	return map[string]*bool{"menu": &extras.Menu, "towers": &extras.Towers, "rounds": &extras.Rounds, "highscores": &extras.HighScores}
}

// ExtraNames lists the extras.
const ExtraNames = "menu,towers,rounds,highscores"

// ParseExtras reads "all", "none", or names with commas between them.
func ParseExtras(text string) (extras play.Extras, err error) {
	names := strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " ")), ",")
	switch names {
	case "all":
		return AllExtras(), nil
	case "none":
		return extras, nil
	}
	for name := range strings.SplitSeq(names, ",") {
		on, known := switchesOf(&extras)[name]
		if !known {
			return play.Extras{}, fmt.Errorf("%.30q is not an extra; choose all, none, or any of %s", name, ExtraNames)
		}
		*on = true
	}
	return extras, nil
}

// FormatExtras returns what ParseExtras reads.
func FormatExtras(extras play.Extras) string {
	if extras == AllExtras() {
		return "all"
	}
	names := slices.DeleteFunc(strings.Split(ExtraNames, ","), func(name string) bool { return !*switchesOf(&extras)[name] })
	return cmp.Or(strings.Join(names, ","), "none")
}
