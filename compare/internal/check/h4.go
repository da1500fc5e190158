package check

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
)

func h4() Check {
	return Check{
		ID:       "H4",
		Group:    HighScores,
		Text:     "Game over shows the final score and the updated list.",
		Ours:     []string{"App::gameOver", "GameOver::draw"},
		Moment:   "The game is over",
		IsText:   true,
		Expected: "At game over, the screen has the final score and the list with that game counted.",
		Hint:     "Update the list first, and then draw it with the score on the Game Over screen.",
		ByHand: "With a full list, finish with a good score, and then with a low one. Both times you must " +
			"see your score and the list.",
		About: reading.Code.ScorePlaces,
		Read:  readScore,
		Play:  playListAtEnd,
	}
}

func playListAtEnd(seen played) Verdict {
	list := seen.Series
	if !list.Remembers() && seen.Session.Games != nil {
		list = seen.Session
	}
	if len(list.Games) < 2 {
		return withoutScores(seen)
	}
	// A game whose score belongs in the list, and one whose score does not or is the lowest.
	good, poor := list.LastEntering(observe.ListLength), len(list.Games)-1
	game := list.Games[good]
	isAbsenceSure := list.Remembers() || !seen.code.MayUseFiles() || seen.Menu.Exists && len(list.Games) > 2
	if !slices.ContainsFunc(list.Scores(good), func(score int) bool { return score != game.Score }) {
		return notChecked("The games scored the same, so the list could not be told from the final score.")
	}
	switch shown := list.ListShown(good, observe.ListLength); {
	case shown == observe.NoList && containsAll(game.OnMenu, list.Expected(good, observe.ListLength)):
		return notChecked("The list was not shown at Game Over, but on the menu after it. " +
			"Ask your teacher whether that counts.").shownBy(game.Film)
	case shown == observe.NoList && isAbsenceSure:
		return notMet("After games that scored %s, Game Over showed none of the earlier scores.",
			listed(list.Scores(good))).shownBy(game.Film)
	case shown == observe.OldList:
		return notMet("A game scored %d, which belongs in the list. Game Over showed the list as it was before.",
			game.Score).shownBy(game.Film)
	case shown != observe.NewList:
		return notChecked("The updated list was not clearly seen at Game Over.").shownBy(game.Film)
	case !list.ShowsOwnScore(poor, observe.ListLength):
		return notMet("A game ended with %d points. Game Over showed the list, but not that score.",
			list.Games[poor].Score).shownBy(list.Games[poor].Film)
	default:
		return met("Game Over showed the final score and the updated list, after a good game and after a poor one.").
			shownBy(game.Film)
	}
}

func withoutScores(seen played) Verdict {
	if score := playScore(seen); score.outcome == result.NotMet && !seen.code.MayUseFiles() {
		return untried("no score was counted, and the code opens no file.").shownBy(seen.Series.Film)
	}
	return notChecked("Two games could not be played to their end with a score that can be read.")
}

func containsAll(numbers, wanted []int) bool {
	has := func(value int) bool { return slices.Contains(numbers, value) }
	return len(wanted) > 0 && observe.Share(wanted, has) == 1
}
