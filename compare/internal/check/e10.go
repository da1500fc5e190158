package check

import "missile-command/compare/internal/roles"

func e10() Check {
	return Check{
		ID:       "E10",
		Group:    BaseGame,
		Text:     "A meteorite that lands vanishes, and costs one life.",
		Expected: "At each landing the meteorite vanishes, and the lives go down by one.",
		Hint:     "When a meteorite reaches the ground, take one life and remove the meteorite in the same step.",
		ByHand:   "Let one meteorite land, and count your lives.",
		About:    methodsOf(roles.Meteorite, "land", "arriv", "update"),
	}
}
