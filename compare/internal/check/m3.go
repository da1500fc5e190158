package check

import (
	"slices"

	"missile-command/compare/internal/reading"
)

func m3() Check {
	return Check{
		ID:       "M3",
		Group:    Menu,
		Text:     "The menu can start a game, and exit.",
		Ours:     []string{"App::mainMenu", "Menu::handleEvent"},
		Moment:   "Leaving by the menu",
		IsText:   true,
		Expected: "One choice in the menu starts a game, and another ends the program.",
		Hint:     "Give the menu an item that starts a game, and one that closes the window.",
		ByHand:   "Choose each item of the menu.",
		About:    reading.Code.MenuPlaces,
		Read:     readMenu,
		Play:     playExit,
	}
}

func playExit(seen played) Verdict {
	menu := seen.Menu
	switch {
	case !menu.Exists:
		return noMenuAtStart(seen)
	case menu.OffersExit:
		return met("In the menu, %s started a game, and %s ended the program.", menu.WayIn, menu.Exit).
			shownBy(menu.ExitFilm)
	case menu.Exit != "":
		return notChecked("In the menu, %s ended the program, but the menu does not show that choice.", menu.Exit).
			shownBy(menu.ExitFilm)
	case menu.TriedAll && !slices.ContainsFunc(seen.Runs, isTroubled):
		return notMet("The menu starts a game. No click on its texts and buttons, and no key that the code tests, " +
			"ended the program.").shownBy(menu.ExitFilm)
	default:
		return notChecked("The menu starts a game, but no way out was seen to work.").shownBy(menu.ExitFilm)
	}
}
