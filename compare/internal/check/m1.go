package check

import (
	"cmp"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/recording"
)

func m1() Check {
	return Check{
		ID:       "M1",
		Group:    Menu,
		Text:     "A menu shows at start-up, and after each game.",
		Ours:     []string{"App::show"},
		Moment:   "Where the menu belongs",
		IsText:   true,
		Expected: "A menu is the first screen, and comes back after a game.",
		Hint:     "Start in the menu's state, and go back to it after Game Over.",
		ByHand:   "Start the program, and lose a game. You must get to the menu both times.",
		About:    reading.Code.MenuPlaces,
		Read:     readMenu,
		Play:     playMenuReturns,
	}
}

func readMenu(code reading.Code) Verdict {
	if code.MayHaveMenu() {
		return needsPlaying()
	}
	return absent(code, untried("no trace of a menu was found in the code."))
}

func noMenu(seen played) Verdict {
	return untried("the game starts at once, with no menu.").shownBy(seen.Opening)
}

// mayHaveLateMenu reports whether a game that starts at once may show a menu after its end.
func mayHaveLateMenu(seen played) bool {
	goesOn := func(game observe.IdleGame) bool { return game.End != nil && !game.End.Exited }
	return seen.code.NamesAMenu() && slices.ContainsFunc(seen.Idle, goesOn)
}

// noMenuAtStart is for what a menu can do. One that only comes after a game may still do that.
func noMenuAtStart(seen played) Verdict {
	if mayHaveLateMenu(seen) {
		return notChecked("The game starts at once. A name in its code suggests a menu, which may come after a game.")
	}
	return noMenu(seen)
}

func playMenuReturns(seen played) Verdict {
	menu := seen.Menu
	switch {
	case !menu.Exists && mayHaveLateMenu(seen):
		return notMet("The game starts at once. No menu comes before it.").shownBy(seen.Opening)
	case !menu.Exists:
		return noMenu(seen)
	case len(menu.Games) == 0 || menu.Games[0].After == recording.Unfinished:
		return notChecked("There is a menu at the start, but no game was seen to its end.")
	}
	first := menu.Games[0]
	by := cmp.Or(first.By, "waiting")
	var found Verdict
	switch {
	case first.After == recording.AtMenu:
		found = met("There is a menu at the start. After the game, %s led back to it.", by)
	case first.After == recording.GaveUp:
		found = notChecked("After the game no way back to the menu was found, " +
			"but not every button and key could be tried.")
	case slices.Contains(menu.Others, recording.InNewGame) && slices.Contains(menu.Others, recording.ProgramEnds):
		found = notChecked("The first menu did not come back, but Game Over offers a new game and a way out. " +
			"Ask your teacher whether that counts as the menu.")
	case first.After == recording.InNewGame:
		found = notMet("After the game, %s began a new one. Nothing led back to the menu.", by)
	case first.After == recording.ProgramEnds:
		found = notMet("After the game, %s ended the program. Nothing led back to the menu.", by)
	default:
		found = notMet("After the game, no button and no key that the code tests led back to the menu.")
	}
	return found.shownBy(first.AfterFilm)
}
