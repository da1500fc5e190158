package check

import "missile-command/compare/internal/reading"

func r2() Check {
	return Check{
		ID:       "R2",
		Group:    Rounds,
		Text:     "A round is won when all its meteorites are destroyed.",
		Expected: "The next round begins only when the last meteorite of this one is gone.",
		Hint:     "End a round when none is left to spawn and none is left in the sky.",
		ByHand:   "Leave the last meteorite in the sky for a while. The next round must wait for it.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
	}
}
