package check

import "missile-command/compare/internal/roles"

func e14() Check {
	return Check{
		ID:       "E14",
		Group:    BaseGame,
		Text:     `The game starts at once (or from a menu), and ends with "Game Over".`,
		Expected: `Play begins at once or from a menu, and "Game Over" is shown at its end.`,
		Hint:     `When the last life is lost, draw "Game Over" until the player has had time to read it.`,
		ByHand:   `Lose a game. "Game Over" must stay long enough to read.`,
		About:    methodsOf(roles.Game, "over", "draw", "render"),
	}
}
