package check

import "missile-command/compare/internal/observe"

// isTroubled reports whether a run was cut short.
func isTroubled(run observe.Run) bool {
	return run.Stopped != nil || run.Lacks != "" || run.Crashes != nil && !run.Returned && !run.IsAltered
}

// firstTrouble returns "not checked" with what cut a run short.
// With anyCrash, a crash that the game went on from counts too.
func firstTrouble(runs []observe.Run, anyCrash bool) (Verdict, bool) {
	for _, run := range runs {
		switch {
		case run.Lacks != "":
			return notChecked("The game uses %s, which our stand-in for SFML lacks. "+
				"That is our gap, and no fault of yours.", run.Lacks), true
		case run.Stopped != nil:
			found := notChecked("During %s, the program had to be stopped at %s: %s.",
				run.During, lineName(run.Stopped.Line), run.Stopped.What)
			return found.atLine(run.Stopped.Line).shownBy(run.Film), true
		case isTroubled(run) || anyCrash && run.Crashes != nil && !run.IsAltered:
			crash := run.Crashes[len(run.Crashes)-1]
			found := notChecked("During %s, the program %s, at %s.", run.During, crash.What, lineName(crash.Line))
			if run.Missing != nil {
				found.seen += " It had not found " + run.Missing[0] + "."
			}
			return found.atLine(crash.Line).shownBy(run.Film), true
		}
	}
	return Verdict{}, false
}

// Trouble says what cut a run short, if anything did.
func Trouble(seen *observe.Game) (string, bool) {
	found, wasCutShort := firstTrouble(seen.Runs, false)
	return found.seen, wasCutShort
}
