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
		Expected: "Three towers stand on the ground.",
		Hint:     "Make three towers when a game starts, and keep them in a container.",
		ByHand:   "Start a game, and fire near each tower.",
		About:    methodsOf(roles.Tower),
		Read:     readTowers,
	}
}

func readTowers(code reading.Code) Verdict {
	if code.Roles.Of(roles.Tower) != nil || code.Shooter() != nil {
		return needsPlaying()
	}
	return absent(code, untried("there is no tower yet (E1)."))
}
