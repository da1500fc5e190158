package check

import "missile-command/compare/internal/roles"

func e13() Check {
	return Check{
		ID:       "E13",
		Group:    BaseGame,
		Text:     "Three lives, always shown. The game ends at none.",
		Expected: "Three lives are shown all through a game, and it ends when the last is lost.",
		Hint:     "Start with three lives, draw them in every frame, and end the game at zero.",
		ByHand:   "Fire nothing. The game must end at the third landing.",
		About:    methodsOf(roles.Game, "lives", "life", "update"),
	}
}
