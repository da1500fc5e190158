package check

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
)

func h3() Check {
	return Check{
		ID:       "H3",
		Group:    HighScores,
		Text:     "A score among the five best enters the file, and pushes out the lowest.",
		Ours:     []string{"TopFive::insert", "App::enterScore"},
		Moment:   "The game is over",
		Expected: "A good score enters a full list, and the lowest leaves it.",
		Hint:     "Add the new score before you sort the list and cut it to five.",
		ByHand: "With a full list, score more than the third. The new score must be in its place, and the " +
			"old fifth must leave the list.",
		About: reading.Code.FilePlaces,
		Read:  readScoreFile,
		Play:  inScoreFile(playEntersList),
	}
}

func playEntersList(seen played) Verdict {
	list := seen.Series
	var pushed *observe.ScoredGame
	for index := 1; index < len(list.Games); index++ {
		before, game := list.Games[index-1].File, list.Games[index]
		wanted := observe.Highest(append(slices.Clone(before), game.Score), observe.ListLength)
		isFull, belongs := len(before) >= observe.ListLength, slices.Contains(wanted, game.Score)
		if belongs && !slices.Contains(game.File, game.Score) || isFull && !sameScores(game.File, wanted) {
			return notMet("The file had %s, and a game scored %d. It should then have had %s, but had %s.",
				listed(before), game.Score, listed(wanted), listed(game.File)).shownBy(game.Film)
		}
		if isFull && game.Score > slices.Min(before) { // an equal one changes nothing
			pushed = &game
		}
	}
	if pushed == nil {
		return notChecked("No good score was seen to come to a full list (H2).")
	}
	return met("A score of %d entered a full list and pushed out the lowest: %s.", pushed.Score, listed(pushed.File)).
		shownBy(pushed.Film)
}
