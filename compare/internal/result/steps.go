package result

import (
	"slices"
	"strings"
)

// Step is one thing to mend, and the criteria that wait for it.
type Step struct {
	IDs  []string
	Text string
}

// Steps returns what is not met, the base game first and untried extras last. Criteria that fail for the same reason share a step.
func (r *Result) Steps() (steps []Step) {
	places := map[string]int{}
	for _, criterion := range r.With(NotMet) {
		reason := r.Criteria[criterion.ID].Reason
		if _, seen := places[reason]; !seen {
			places[reason], steps = len(steps), append(steps, Step{Text: reason})
		}
		steps[places[reason]].IDs = append(steps[places[reason]].IDs, criterion.ID)
	}
	isUntried := func(step Step) int { return strings.Count(step.Text, "Not attempted") }
	slices.SortStableFunc(steps, func(a, b Step) int { return isUntried(a) - isUntried(b) })
	return steps
}
