package check

import "missile-command/compare/internal/roles"

func t2() Check {
	return Check{
		ID:       "T2",
		Group:    MoreTowers,
		Text:     "The nearest tower that is not cooling fires.",
		Expected: "Each shot comes from the ready tower that is nearest its target, and none if all are cooling.",
		Hint:     "Skip the towers that are cooling, and take the nearest of the rest.",
		ByHand:   "Click four times fast near the left tower. Left, middle and right must fire, and then none.",
		About:    methodsOf(roles.Tower, "fire", "shoot", "cool", "ready"),
		Read:     readTowers,
	}
}
