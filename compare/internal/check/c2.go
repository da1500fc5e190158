package check

func c2() Check {
	return Check{
		ID:       "C2",
		Group:    Code,
		Text:     "Nothing crashes.",
		Expected: "The program runs to its end, whatever the player does.",
		Hint:     "Run a Debug build in the debugger, and look at the values on the line where it stops.",
		ByHand: "In a Debug build, click fast on towers, on the ground and in the corners. Close the window " +
			"during a game.",

		NeedsNoGame: true,
	}
}
