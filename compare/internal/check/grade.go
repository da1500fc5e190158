package check

import (
	"slices"

	"missile-command/compare/internal/result"
)

// With returns the checks that have the given verdict, in the assignment's order.
func With(found *result.Result, verdict result.Verdict) []Check {
	return slices.DeleteFunc(All(), func(check Check) bool { return found.Criteria[check.ID].Verdict != verdict })
}

// HighestGrade returns the highest grade that no verdict rules out.
func HighestGrade(found *result.Result) string {
	open := extras()
	for _, check := range With(found, result.NotMet) {
		if !check.IsExtra() {
			return result.NoGrade
		}
		open = slices.DeleteFunc(open, func(group Group) bool { return group == check.Group })
	}
	return GradeWith(len(open))
}

// Step is one thing to mend, and the criteria that wait for it.
type Step struct {
	IDs  []string
	Text string
}

// Steps returns what is not met, the base game first and untried extras last.
// Criteria of which the same was seen share a step.
func Steps(found *result.Result) (steps []Step) {
	places := map[string]int{}
	for _, isUntried := range []bool{false, true} {
		for _, check := range With(found, result.NotMet) {
			judgement := found.Criteria[check.ID]
			if judgement.Untried != isUntried {
				continue
			}
			place, isShared := places[judgement.Seen]
			if !isShared {
				place, places[judgement.Seen] = len(steps), len(steps)
				steps = append(steps, Step{Text: judgement.Reason})
			}
			steps[place].IDs = append(steps[place].IDs, check.ID)
		}
	}
	return steps
}
