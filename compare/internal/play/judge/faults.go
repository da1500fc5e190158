package judge

import (
	"fmt"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
)

const mostFaults = 3

func (g game) quoting(faults []machine.Fault, judgement result.Judgement) result.Judgement {
	for _, fault := range faults {
		if evidence := g.Quote(fault.Line); fault.File != "" && len(judgement.Evidence) < mostFaults && !slices.Contains(judgement.Evidence, evidence) {
			judgement.Evidence = append(judgement.Evidence, evidence)
		}
	}
	return judgement
}

// noLeaks is C1.
func noLeaks(g game) result.Judgement {
	clean := filter(g.Endings, func(ending frames.Ending) bool { return ending.Counted && ending.Returned })
	var leaks []machine.Fault
	for _, ending := range clean {
		for _, leak := range ending.Leaks {
			leaks = append(leaks, machine.Fault{What: fmt.Sprintf("%d bytes in %d object(s)", leak.Bytes, leak.Blocks), Line: leak.Line})
		}
	}
	wasPlayed := slices.ContainsFunc(clean, func(ending frames.Ending) bool { return ending.During == frames.DuringWild })
	switch {
	case leaks != nil:
		return g.quoting(leaks, notMet("When the program ended, what was made at %s:%d had not been deleted: %s.", leaks[0].File, leaks[0].Line.Line, leaks[0].What))
	case !wasPlayed:
		return notChecked("Leaks are counted when the program ends by itself after some play, and that was not seen.")
	default:
		return met("The program was ended %d times, also in the middle of a game. Nothing was left allocated.", len(clean))
	}
}

// noCrashes is C2.
func noCrashes(g game) result.Judgement {
	for _, ending := range g.Endings {
		own := filter(ending.Crashes, func(crash machine.Fault) bool { return crash.File != "" })
		if len(own) > 0 && ending.Missing == nil && ending.During != frames.DuringScores {
			return g.quoting(own, notMet("During %s, the program %s, at %s:%d.", ending.During, own[0].What, own[0].File, own[0].Line.Line))
		}
	}
	for _, ending := range g.Endings {
		switch {
		case ending.Stopped != nil:
			return notChecked("During %s, the program had to be stopped: %s.", ending.During, ending.Stopped.What)
		case ending.Crashes != nil:
			return g.quoting(ending.Crashes, notChecked("During %s, the program %s. That may be due to a missing or empty file, or to this machine.", ending.During, ending.Crashes[0].What))
		}
	}
	if g.Wild.Clicks == nil {
		return notChecked("It did not crash, but no game could be played.")
	}
	return met("It was run %d times with its memory checked, with clicks on towers and in corners, and closed in the middle of a game. It did not crash.", len(g.Endings))
}
