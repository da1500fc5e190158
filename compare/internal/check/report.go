package check

import "missile-command/compare/internal/reading"

func p1() Check {
	return Check{
		ID:       "P1",
		Group:    Report,
		Text:     "The report states the grade aimed at.",
		Expected: "The report names a grade.",
		Hint:     "Say on the first page which grade you aim at.",
		ByHand:   "Read your report's first page.",
		Read:     reportIsNotRead,
	}
}

func p2() Check {
	return Check{
		ID:       "P2",
		Group:    Report,
		Text:     "It has a class diagram.",
		Expected: "The report has a diagram of the classes, their relationships and their important members.",
		Hint:     "Paste in classes.png or classes.svg.",
		ByHand:   "Paste in classes.png or classes.svg, and check that it shows the members that you talk about.",
		Read:     reportIsNotRead,
	}
}

func p3() Check {
	return Check{
		ID:       "P3",
		Group:    Report,
		Text:     "It says how each criterion is met.",
		Expected: "The report goes through each criterion of its grade.",
		Hint:     "Write a few lines for each criterion, and name the class that meets it.",
		ByHand:   "Search the report for each criterion of your grade.",
		Read:     reportIsNotRead,
	}
}

func p4() Check {
	return Check{
		ID:       "P4",
		Group:    Report,
		Text:     "It has pros and cons, what you learned, and what you would change.",
		Expected: "The report weighs the design, and says what was learned and what would be changed.",
		Hint:     "End the report with a section on each of these.",
		ByHand:   "Read your report's last section.",
		Read:     reportIsNotRead,
	}
}

func reportIsNotRead(reading.Code) Verdict { return notChecked("Your report is not read.") }
