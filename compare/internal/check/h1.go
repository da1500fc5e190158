package check

import "missile-command/compare/internal/reading"

func h1() Check {
	return Check{
		ID:       "H1",
		Group:    HighScores,
		Text:     "The player earns points, and always sees the score.",
		Expected: "A score is shown all through a game, and goes up.",
		Hint:     "Add points for each meteorite that is shot down, and draw the score in every frame.",
		ByHand:   "Shoot a meteorite, and watch the score.",
		About:    reading.Code.ScorePlaces,
		Read:     readScore,
	}
}

func readScore(code reading.Code) Verdict {
	if code.MayHaveScore() {
		return needsPlaying()
	}
	return absent(code, untried("no trace of a score was found in the code."))
}
