package check

import (
	"fmt"
	"strings"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/result"
)

func m2() Check {
	return Check{
		ID:       "M2",
		Group:    Menu,
		Text:     "Any number of games can be started, with no recursion.",
		Ours:     []string{"App::show", "App::newGame"},
		Moment:   "Where the next game belongs",
		Expected: "Every game that is started from the menu can be played, and the call stack does not grow.",
		Hint: "Let one loop switch between the menu and the game, and make all of a game's state anew at " +
			"each start.",
		ByHand: "Put a breakpoint in update. The call stack must be as deep in the third game as in the first.",
		About:  reading.Code.MenuPlaces,
		Read:   readRecursion,
		Play:   playManyGames,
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

func playManyGames(seen played) Verdict {
	const enoughGames = 3
	games := seen.Menu.Games
	if !seen.Menu.Exists {
		return noMenuAtStart(seen)
	}
	for index, game := range games[min(len(games), 1):] {
		if fault := whyNoGame(game, games[0]); fault != "" {
			return notMet("Game %d %s.", index+2, fault).shownBy(game.StartFilm)
		}
	}
	switch {
	case len(games) == 1 && playMenuReturns(seen).outcome == result.NotMet && games[0].After != recording.InNewGame:
		return notMet("Only one game could be started, since the menu does not come back.").shownBy(games[0].AfterFilm)
	case len(games) < enoughGames:
		return notChecked("Three games could not be started from the menu in one run.")
	case len(games[0].Stack) < len(games[1].Stack) && len(games[1].Stack) < len(games[2].Stack):
		return notMet("The call stack grew with each game. In the third it was: %s.",
			strings.Join(games[2].Stack, " > ")).shownBy(games[2].StartFilm)
	case games[1].Carried != "":
		return notChecked("Three games were started, but the second began with %q, unlike the first.",
			games[1].Carried).shownBy(games[1].StartFilm)
	default:
		return met("Three games were started from the menu in one run, and the call stack did not grow.").
			shownBy(games[1].StartFilm)
	}
}

// whyNoGame returns "" for a game that could be played as the first was.
func whyNoGame(game, first observe.Replay) string {
	switch {
	case game.Refused:
		return "was not started by what had started the first"
	case game.HasEnded && game.Landings+game.Kills == 0 && first.Landings > 0:
		return "was over at once"
	case game.Lives != "":
		return fmt.Sprintf("began with %q", game.Lives)
	case game.Meteorites == 0 && game.Lasted > 10:
		return "had no meteorites"
	default:
		return ""
	}
}
