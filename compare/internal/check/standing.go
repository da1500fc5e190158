package check

import (
	"fmt"
	"slices"

	"missile-command/compare/internal/result"
)

// Standing is how far a hand-in has come with one part of the assignment.
type Standing struct {
	Group
	Met, Faulty, Unchecked []Check
	Lacking                []Check // not met, because it was not attempted
}

// IsUntried reports whether the part is an extra that is not there, and has no fault in what there is of it.
func (s Standing) IsUntried() bool { return len(s.Lacking) > 0 && len(s.Faulty) == 0 }

// IsComplete reports whether all of the part is met.
func (s Standing) IsComplete() bool { return len(s.Faulty)+len(s.Unchecked)+len(s.Lacking) == 0 }

// Standings returns that of the base game, with the criteria on code, and that of each extra.
func Standings(found *result.Result) (base Standing, ofExtras []Standing) {
	for _, extra := range extras() {
		ofExtras = append(ofExtras, standing(found, extra))
	}
	return standing(found, BaseGame, Code), ofExtras
}

func standing(found *result.Result, groups ...Group) Standing {
	sorted := Standing{Group: groups[0]}
	for _, check := range All() {
		switch judgement := found.Criteria[check.ID]; {
		case !slices.Contains(groups, check.Group):
		case judgement.Verdict == result.Met:
			sorted.Met = append(sorted.Met, check)
		case judgement.Verdict == result.NotChecked:
			sorted.Unchecked = append(sorted.Unchecked, check)
		case judgement.Untried:
			sorted.Lacking = append(sorted.Lacking, check)
		default:
			sorted.Faulty = append(sorted.Faulty, check)
		}
	}
	if len(sorted.Met) == 0 && len(sorted.Lacking) > 0 { // what else fails, such as a score, is not there either
		sorted.Faulty, sorted.Lacking = nil, append(sorted.Faulty, sorted.Lacking...)
	}
	return sorted
}

// GradeWith returns the grade for the base game and so many extras.
func GradeWith(extras int) string { return string("EDCBA"[extras]) }

// SupportedGrade counts only the extras that are met in full. It is "" while most of the base game is not checked.
func SupportedGrade(found *result.Result) string {
	base, ofExtras := Standings(found)
	switch {
	case len(base.Faulty)+len(base.Lacking) > 0:
		return result.NoGrade
	case len(base.Unchecked) > len(base.Met):
		return ""
	}
	return GradeWith(len(slices.DeleteFunc(ofExtras, func(extra Standing) bool { return !extra.IsComplete() })))
}

// DoubtText takes back each "met" that rests on text, for a game that was played with a stand-in for its font.
func DoubtText(judgements map[string]result.Judgement, font string) {
	for _, check := range All() {
		if judgement := judgements[check.ID]; check.IsText && judgement.Verdict == result.Met {
			judgement.Verdict = result.NotChecked
			judgement.Seen = fmt.Sprintf("The font %s will not be found, and without it no text shows. "+
				"With another font in its place: %s", font, judgement.Seen)
			judgement.Reason = judgement.Seen
			judgements[check.ID] = judgement
		}
	}
}
