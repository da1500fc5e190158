package check

import "missile-command/compare/internal/roles"

func e5() Check {
	return Check{
		ID:       "E5",
		Group:    BaseGame,
		Text:     "The left mouse button fires a missile at the mouse.",
		Expected: "A click with the left button sends a missile towards the pointer.",
		Hint:     "On a press of the left button, make a missile whose target is the mouse's position in the window.",
		ByHand:   "Click in several places. Each missile must fly to the pointer.",
		About:    methodsOf(roles.Missile, "missile", "launch", "target"),
	}
}
