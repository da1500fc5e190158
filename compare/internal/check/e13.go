package check

import (
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/roles"
)

func e13() Check {
	return Check{
		ID:       "E13",
		Group:    BaseGame,
		Text:     "Three lives, always shown. The game ends at none.",
		Ours:     []string{"Battle::resolveLandings", "Playing::drawHud"},
		Moment:   "The lives after a landing",
		IsText:   true,
		Expected: "Three lives are shown all through a game, and it ends when the last is lost.",
		Hint:     "Start with three lives, draw them in every frame, and end the game at zero.",
		ByHand:   "Fire nothing. The game must end at the third landing.",
		About:    methodsOf(roles.Game, "lives", "life", "update"),
		Play:     playLives,
	}
}

func playLives(seen played) Verdict {
	const always, seldom, tooLong = 0.95, 0.6, 2.5
	if len(seen.Idle) == 0 {
		return notChecked("No game could be watched.")
	}
	game := seen.Idle[0]
	lives := game.Lives
	switch {
	case lives == nil && game.HidesLives:
		return notMet("No lives are shown: nothing on the screen changed for good when a meteorite landed.").
			shownBy(game.Landings[0].Film)
	case lives == nil:
		return notChecked("No number of lives could be read on the screen.")
	case lives.Start != livesAtStart:
		return aboutLives(lives, notMet("The game starts with %d lives%s.", lives.Start, quoted(lives.Text)))
	case lives.Shown < seldom:
		return aboutLives(lives, notMet("The lives were hidden for %.0f%% of the game.", 100*(1-lives.Shown)))
	case lives.Last <= 0 && (lives.Overtime > tooLong || lives.Last < 0 && game.End == nil):
		return aboutLives(lives, notMet("The lives went down to 0, and the game went on for %.0f s.", lives.Overtime))
	case lives.Shown < always || game.End == nil:
		return notChecked("The game starts with three lives, " +
			"but was not seen to show them all the time and end at none.")
	default:
		return aboutLives(lives, playLastLife(seen.Idle))
	}
}

func aboutLives(lives *observe.Lives, found Verdict) Verdict {
	if found.film == nil {
		found = found.shownBy(lives.Film)
	}
	return found.aboutText(lives.Text)
}

// playLastLife judges games that end. The screen need not have shown the loss of the last life.
func playLastLife(games []observe.IdleGame) Verdict {
	first := games[0]
	isStuck := func(game observe.IdleGame) bool { return !game.LosesLives() && len(game.Landings) > 2 }
	switch {
	case observe.Share(games, isStuck) > 0.5:
		return notMet("%d meteorites landed and the game ended, but the screen still showed three lives.",
			len(first.Landings)).
			withHint("Set the text of the lives again whenever they change.").shownBy(first.End.Film)
	case observe.Share(games, observe.IdleGame.EndsWithLivesLeft) == 1 && first.LosesLives():
		return notMet("The game ended with a life left: it showed %d before the last landing.", first.Lives.Last).
			shownBy(first.End.Film)
	case observe.Share(games, observe.IdleGame.EndsAtNoLives) > 0.5:
		return met("Three lives were shown from the start, and the game ended when the last was lost.").
			shownBy(first.End.Film)
	case observe.Share(games, observe.IdleGame.OutlivesLives) > 0.5:
		return notMet("The lives went down to 0, and the game went on until one more meteorite had landed.").
			shownBy(first.End.Film)
	default:
		return notChecked("The game was not clearly seen to end at the loss of the last life.")
	}
}
