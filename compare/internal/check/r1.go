package check

import "missile-command/compare/internal/reading"

func r1() Check {
	return Check{
		ID:       "R1",
		Group:    Rounds,
		Text:     "Each round has a fixed number of meteorites.",
		Expected: "A round has the same number of meteorites in every game.",
		Hint:     "Set the number of meteorites when a round begins, and count it down at each spawn.",
		ByHand:   "Count the meteorites of the first round in two games.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
	}
}

func readRounds(code reading.Code) Verdict {
	if code.MayHaveRounds() {
		return needsPlaying()
	}
	return absent(code, untried("no trace of rounds was found in the code."))
}
