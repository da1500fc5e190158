package check

import (
	"fmt"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/result"
)

// Verdict is what reading or playing says of a criterion. Its words are for a person, and no code reads them.
type Verdict struct {
	outcome result.Verdict
	seen    string // each sentence comes from an observation, or from the code
	hint    string // in place of the check's own
	places  []cpp.Place
	texts   []recording.Text // on the screen, which stand for the code that writes them
	film    *observe.Film

	isAbsence bool // it rests on something that reading did not find
	isUntried bool // the extra was not attempted
}

func verdict(outcome result.Verdict, format string, values ...any) Verdict {
	return Verdict{outcome: outcome, seen: fmt.Sprintf(format, values...)}
}

func met(format string, values ...any) Verdict { return verdict(result.Met, format, values...) }

func notMet(format string, values ...any) Verdict { return verdict(result.NotMet, format, values...) }

// notChecked is for all that is in doubt, since a wrong verdict is worse than none.
func notChecked(format string, values ...any) Verdict {
	return verdict(result.NotChecked, format, values...)
}

// untried is "not met" for an extra that was not attempted.
func untried(format string, values ...any) Verdict {
	found := notMet("Not attempted: "+format, values...)
	found.isUntried = true
	return found
}

// at adds the student's code that the verdict is about.
func (v Verdict) at(places ...cpp.Place) Verdict {
	v.places = append(v.places[:len(v.places):len(v.places)], places...)
	return v
}

// atLine adds a line that was running in play, if it is known.
func (v Verdict) atLine(line machine.Line) Verdict {
	return v.at(cpp.Place{File: line.File, Line: line.Line, Last: line.Line})
}

// aboutText adds the code behind a text on the screen.
func (v Verdict) aboutText(text recording.Text) Verdict {
	v.texts = append(v.texts[:len(v.texts):len(v.texts)], text)
	return v
}

// shownBy adds the frames that show it.
func (v Verdict) shownBy(film *observe.Film) Verdict {
	v.film = film
	return v
}

func (v Verdict) withHint(hint string) Verdict {
	v.hint = hint
	return v
}
