package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"missile-command/play"
)

func allExtras() play.Extras {
	return play.Extras{Menu: true, Towers: true, Rounds: true, HighScores: true}
}

func switchesOf(extras *play.Extras) map[string]*bool {
	return map[string]*bool{"menu": &extras.Menu, "towers": &extras.Towers, "rounds": &extras.Rounds, "highscores": &extras.HighScores}
}

const extraNames = "menu,towers,rounds,highscores"

// parseExtras reads "all", "none", or names with commas between them.
func parseExtras(text string) (extras play.Extras, err error) {
	names := strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " ")), ",")
	switch names {
	case "all":
		return allExtras(), nil
	case "none":
		return extras, nil
	}
	for name := range strings.SplitSeq(names, ",") {
		on, known := switchesOf(&extras)[name]
		if !known {
			return play.Extras{}, fmt.Errorf("%.30q is not an extra; choose all, none, or any of %s", name, extraNames)
		}
		*on = true
	}
	return extras, nil
}

// formatExtras returns what parseExtras reads.
func formatExtras(extras play.Extras) string {
	if extras == allExtras() {
		return "all"
	}
	names := slices.DeleteFunc(strings.Split(extraNames, ","), func(name string) bool { return !*switchesOf(&extras)[name] })
	return cmp.Or(strings.Join(names, ","), "none")
}

func difficultyName(difficulty play.Difficulty) string {
	return []string{"easy", "normal", "hard"}[difficulty-play.Easy]
}

func parseDifficulty(text string) (play.Difficulty, error) {
	for difficulty := play.Easy; difficulty <= play.Hard; difficulty++ {
		if strings.EqualFold(text, difficultyName(difficulty)) {
			return difficulty, nil
		}
	}
	return play.Normal, fmt.Errorf("%.30q is not a difficulty; choose easy, normal or hard", text)
}
