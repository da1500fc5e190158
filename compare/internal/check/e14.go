package check

import (
	"cmp"

	"missile-command/compare/internal/roles"
)

func e14() Check {
	return Check{
		ID:       "E14",
		Group:    BaseGame,
		Text:     `The game starts at once (or from a menu), and ends with "Game Over".`,
		Ours:     []string{"Playing::update", "GameOver::draw"},
		Moment:   "The game ends",
		IsText:   true,
		Expected: `Play begins at once or from a menu, and "Game Over" is shown at its end.`,
		Hint:     `When the last life is lost, draw "Game Over" until the player has had time to read it.`,
		ByHand:   `Lose a game. "Game Over" must stay long enough to read.`,
		About:    methodsOf(roles.Game, "over", "draw", "render"),
		Play:     playGameOver,
	}
}

func playGameOver(seen played) Verdict {
	const readable = 0.4
	if len(seen.Idle) == 0 {
		return notChecked("No game could be watched.")
	}
	game := seen.Idle[0]
	end := game.End
	switch {
	case end == nil:
		return notChecked("Nothing was fired for %.0f s, and the game did not end.", game.Lasted)
	case end.Seconds >= readable:
		began := cmp.Or(afterWay(seen.Menu.WayIn), "at once")
		return met("The game began %s, and ended with %q.", began, end.GameOver.String).
			aboutText(end.GameOver).shownBy(end.Film)
	case end.GameOver.String != "":
		return notMet("%q was shown for less than half a second.", end.GameOver.String).
			aboutText(end.GameOver).shownBy(end.Film)
	case end.HasPicture || end.OnConsole:
		return notChecked(`The game ended, but no text in its window said "Game Over". A picture or the console may.`).
			shownBy(end.Film)
	case end.Exited && end.Other == "":
		return notMet(`The game was lost, and the program ended without showing "Game Over".`).shownBy(end.Film)
	case end.Other != "":
		return notMet(`The game was lost, and the screen said %q, but not "Game Over".`, end.Other).shownBy(end.Film)
	default:
		return notMet(`The game was lost, and no text said "Game Over".`).shownBy(end.Film)
	}
}

func afterWay(way string) string {
	if way == "" {
		return ""
	}
	return "after " + way
}
