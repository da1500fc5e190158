package check

import "missile-command/compare/internal/roles"

func e11() Check {
	return Check{
		ID:       "E11",
		Group:    BaseGame,
		Text:     "Towers, missiles and meteorites are easy to tell apart.",
		Expected: "Towers, missiles and meteorites differ plainly in colour, size or shape.",
		Hint:     "Give each kind a colour and a shape of its own.",
		ByHand:   "Show someone a screenshot. They should be able to point out each kind.",
		About:    methodsOf(roles.Meteorite, "draw", "render"),
		Read:     forAPerson,
	}
}
