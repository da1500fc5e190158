package check

import "missile-command/compare/internal/reading"

func m2() Check {
	return Check{
		ID:       "M2",
		Group:    Menu,
		Text:     "Any number of games can be started, with no recursion.",
		Expected: "Every game that is started from the menu can be played, and the call stack does not grow.",
		Hint: "Let one loop switch between the menu and the game, and make all of a game's state anew at " +
			"each start.",
		ByHand: "Put a breakpoint in update. The call stack must be as deep in the third game as in the first.",
		About:  reading.Code.MenuPlaces,
		Read:   readRecursion,
	}
}

// readRecursion never says "met": only play shows that a second game works.
func readRecursion(code reading.Code) Verdict {
	cycle := code.ScreenCycle()
	switch {
	case cycle.IsSure:
		return notMet("%s. None of these calls returns before the next begins, so the stack grows with each game.",
			cycle).at(cycle.Places()...)
	case len(cycle.Calls) > 0:
		return notChecked("There may be recursion: %s. Reading cannot tell whether these calls are really made.",
			cycle).at(cycle.Places()...)
	}
	return readMenu(code)
}
