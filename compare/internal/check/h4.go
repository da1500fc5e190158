package check

import "missile-command/compare/internal/reading"

func h4() Check {
	return Check{
		ID:       "H4",
		Group:    HighScores,
		Text:     "Game over shows the final score and the updated list.",
		Expected: "At game over, the screen has the final score and the list with that game counted.",
		Hint:     "Update the list first, and then draw it with the score on the Game Over screen.",
		ByHand: "With a full list, finish with a good score, and then with a low one. Both times you must " +
			"see your score and the list.",
		About: reading.Code.ScorePlaces,
		Read:  readScore,
	}
}
