package check

import "missile-command/compare/internal/reading"

func r3() Check {
	return Check{
		ID:       "R3",
		Group:    Rounds,
		Text:     "A new round is clearly announced.",
		Expected: "Something that a player cannot miss is shown when a round begins.",
		Hint:     `Show a large text such as "Round 2" for a second or two.`,
		ByHand:   "Win a round. There must be a message that a player cannot miss.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
	}
}
