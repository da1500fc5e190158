package examine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/build"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/result"
)

// This file says how building and playing went.

func notPlayed(err error, code reading.Code) *result.Play {
	went := &result.Play{Notes: []string{"The game was only read: " + err.Error() + "."}}
	if refused, isRefused := errors.AsType[*build.Error](err); isRefused {
		for _, message := range refused.Messages {
			finding := result.Finding{Rule: "compiler", Message: message.Text, Evidence: quote(code, message.Line)}
			went.Errors = append(went.Errors, finding)
		}
	}
	return went
}

func quote(code reading.Code, line machine.Line) result.Evidence {
	if code.File(line.File) == nil {
		return result.Evidence{File: line.File, Line: line.Line}
	}
	return result.Quote(code.Program, cpp.Place{File: line.File, Line: line.Line, Last: line.Line}, 1)
}

func howItWent(trials *recording.Trials, seen *observe.Game) *result.Play {
	went := &result.Play{Played: trials.Entered}
	trouble, wasCutShort := check.Trouble(seen)
	switch {
	case trials.Entered && trials.WayIn == "":
		went.Notes = []string{fmt.Sprintf("The game starts at once. It was played at %d frames a second.", trials.Rate)}
	case trials.Entered:
		note := fmt.Sprintf("Games were started by %s, and played at %d frames a second.", trials.WayIn, trials.Rate)
		went.Notes = []string{note}
	case !wasCutShort:
		went.Notes = []string{whyNoGame(trials, seen)}
	}
	if !trials.Entered {
		went.Opening = seen.Opening
	}
	if wasCutShort {
		went.Notes = append(went.Notes, trouble)
	}
	if missing := missingFiles(seen); missing != nil {
		went.Notes = append(went.Notes, "It asked for files that were not handed in: "+strings.Join(missing, ", ")+".")
	}
	return went
}

func whyNoGame(trials *recording.Trials, seen *observe.Game) string {
	const longestQuote = 200
	switch {
	case trials.SawMenu:
		return "The program runs, but no way was found past its first screen to one where meteorites fall. " +
			"If there is one, name it with a flag such as -start Enter,Easy."
	case seen.Opening != nil:
		return "The program runs, but no meteorite was seen to fall, and no tower to fire."
	case len(seen.Runs) > 0 && strings.TrimSpace(seen.Runs[0].Printed) != "":
		lines := strings.Split(strings.TrimSpace(seen.Runs[0].Printed), "\n")
		return fmt.Sprintf("The program was built, but showed no picture. Its last words were %.*q.",
			longestQuote, lines[len(lines)-1])
	default:
		return "The program was built, but showed no picture."
	}
}

func missingFiles(seen *observe.Game) (names []string) {
	for _, run := range seen.Runs {
		names = append(names, run.Missing...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
