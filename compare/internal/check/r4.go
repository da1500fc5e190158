package check

import "missile-command/compare/internal/reading"

func r4() Check {
	return Check{
		ID:       "R4",
		Group:    Rounds,
		Text:     "Each round has more meteorites than the last.",
		Expected: "The number of meteorites grows from each round to the next.",
		Hint:     "Work out the number of meteorites from the round's number, such as 5 * round.",
		ByHand:   "Count the meteorites of three rounds.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
	}
}
