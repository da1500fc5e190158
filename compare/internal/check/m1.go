package check

import "missile-command/compare/internal/reading"

func m1() Check {
	return Check{
		ID:       "M1",
		Group:    Menu,
		Text:     "A menu shows at start-up, and after each game.",
		Expected: "A menu is the first screen, and comes back after a game.",
		Hint:     "Start in the menu's state, and go back to it after Game Over.",
		ByHand:   "Start the program, and lose a game. You must get to the menu both times.",
		About:    reading.Code.MenuPlaces,
		Read:     readMenu,
	}
}

func readMenu(code reading.Code) Verdict {
	if code.MayHaveMenu() {
		return needsPlaying()
	}
	return absent(code, untried("no trace of a menu was found in the code."))
}
