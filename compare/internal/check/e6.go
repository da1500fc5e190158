package check

import "missile-command/compare/internal/roles"

func e6() Check {
	return Check{
		ID:       "E6",
		Group:    BaseGame,
		Text:     "A missile flies straight, and vanishes at its destination.",
		Expected: "A missile is seen to fly in a straight line, and is gone where the player clicked.",
		Hint:     "Work out the direction once, and remove the missile when it has reached its target.",
		ByHand:   "Fire far away, and then close to the tower. The missile must vanish where you clicked.",
		About:    methodsOf(roles.Missile, "update", "move", "arriv"),
	}
}
