package check

import (
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

func t1() Check {
	return Check{
		ID:       "T1",
		Group:    MoreTowers,
		Text:     "There are three towers.",
		Ours:     []string{"Battle::buildTowers"},
		Moment:   "The towers are counted",
		Expected: "Three towers stand on the ground.",
		Hint:     "Make three towers when a game starts, and keep them in a container.",
		ByHand:   "Start a game, and fire near each tower.",
		About:    methodsOf(roles.Tower),
		Read:     readTowers,
		Play:     playThreeTowers,
	}
}

func readTowers(code reading.Code) Verdict {
	if code.Roles.Of(roles.Tower) != nil || code.Shooter() != nil {
		return needsPlaying()
	}
	return absent(code, untried("there is no tower yet (E1)."))
}

func playThreeTowers(seen played) Verdict {
	switch count := len(seen.Firing.Towers); {
	case !seen.Firing.IsCountSure:
		return notChecked("The towers on the screen could not be counted.")
	case count == 1:
		return untried("there is one tower.").shownBy(seen.Looks.Film)
	case count == 3:
		return met("The game has three towers.").shownBy(seen.Looks.Film)
	default:
		return notMet("The game has %d towers.", count).shownBy(seen.Looks.Film)
	}
}
