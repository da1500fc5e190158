package check

import "missile-command/compare/internal/roles"

func e2() Check {
	return Check{
		ID:       "E2",
		Group:    BaseGame,
		Text:     "A tower cools down after a shot.",
		Expected: "Fast clicks give fewer missiles than clicks, and none is fired later.",
		Hint:     "Count down a timer in the tower, and fire only when it is at zero.",
		ByHand: "Click fast for ten seconds, and stop. Only some clicks may fire, and nothing may fire " +
			"after you stop.",
		About: methodsOf(roles.Tower, "fire", "shoot", "cool", "ready", "update"),
	}
}
