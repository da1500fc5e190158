package check

import "missile-command/compare/internal/reading"

func h3() Check {
	return Check{
		ID:       "H3",
		Group:    HighScores,
		Text:     "A score among the five best enters the file, and pushes out the lowest.",
		Expected: "A good score enters a full list, and the lowest leaves it.",
		Hint:     "Add the new score before you sort the list and cut it to five.",
		ByHand: "With a full list, score more than the third. The new score must be in its place, and the " +
			"old fifth must leave the list.",
		About: reading.Code.FilePlaces,
		Read:  readScoreFile,
	}
}
