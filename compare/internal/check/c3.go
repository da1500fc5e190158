package check

import "missile-command/compare/internal/reading"

func c3() Check {
	return Check{
		ID:       "C3",
		Group:    Code,
		Text:     "The code is in English and easy to read.",
		Expected: "Names and comments are in English, and each function is easy to follow.",
		Hint:     "Give things whole English words for names, and split long functions.",
		ByHand:   "Give a file to someone who has not seen it. They should be able to say what each function does.",
		Read:     forAPerson,
	}
}

func forAPerson(reading.Code) Verdict { return notChecked("Only a person can judge this.") }
