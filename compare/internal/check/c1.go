package check

func c1() Check {
	return Check{
		ID:       "C1",
		Group:    Code,
		Text:     "Nothing leaks.",
		Expected: "All memory that the game takes is given back before the program ends.",
		Hint:     "Let a std::unique_ptr own each object, or delete every object that you make with new.",
		ByHand:   "Play three games with a leak tool, and leave by Exit. It must report nothing from your code.",

		NeedsNoGame: true,
	}
}
