package check

import "missile-command/compare/internal/roles"

func e9() Check {
	return Check{
		ID:       "E9",
		Group:    BaseGame,
		Text:     "Meteorites fly straight from sky to ground, in random directions.",
		Expected: "Meteorites fall in straight lines from the sky to the ground, at different angles.",
		Hint:     "Give each meteorite a random start in the sky, and a random target on the ground.",
		ByHand:   "Watch ten meteorites. Their paths must be straight, at different angles.",
		About:    methodsOf(roles.Meteorite, "meteor", "update", "move"),
	}
}
