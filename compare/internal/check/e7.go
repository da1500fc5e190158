package check

import "missile-command/compare/internal/roles"

func e7() Check {
	return Check{
		ID:       "E7",
		Group:    BaseGame,
		Text:     "A blast destroys every meteorite within a small radius.",
		Expected: "All meteorites near a missile's destination vanish when it arrives, and no others.",
		Hint:     "When a missile arrives, test the distance to every meteorite, and go on after the first hit.",
		ByHand:   "Aim between two meteorites that are close together, and then far from all.",
		About:    methodsOf(roles.Missile, "explode", "blast", "arriv", "update"),
	}
}
