package check

import "missile-command/compare/internal/reading"

func m3() Check {
	return Check{
		ID:       "M3",
		Group:    Menu,
		Text:     "The menu can start a game, and exit.",
		Expected: "One choice in the menu starts a game, and another ends the program.",
		Hint:     "Give the menu an item that starts a game, and one that closes the window.",
		ByHand:   "Choose each item of the menu.",
		About:    reading.Code.MenuPlaces,
		Read:     readMenu,
	}
}
