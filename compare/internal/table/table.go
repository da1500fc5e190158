// Package table shows many hand-ins side by side: as a page, as results.csv and as results.xlsx.
package table

import (
	"fmt"
	"slices"
	"strings"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/likeness"
	"missile-command/compare/internal/result"
)

// Row is one hand-in among many.
type Row struct {
	ID      string // no other row has it
	Student string
	Late    *bool    // nil if it is not known
	Folder  string   // where its own page is
	Summary *Summary // nil if it could not be read
	Error   string
}

// Summary is the little of a result that the tables need. A class's progress stores it.
type Summary struct {
	Grade     string               `json:"grade_not_ruled_out"`
	Criteria  map[string]Judgement `json:"criteria"`
	Advice    int                  `json:"advice"`
	HasReport bool                 `json:"has_report"`
	NotBuilt  string               `json:"not_built,omitempty"`  // the reason
	NotPlayed string               `json:"not_played,omitempty"` // any other reason
	Notes     []string             `json:"notes,omitempty"`      // on which files were taken
	Likeness  *likeness.Likeness   `json:"likeness,omitempty"`
}

// Judgement is a verdict and its reason.
type Judgement struct {
	Verdict result.Verdict `json:"verdict"`
	Reason  string         `json:"reason"`
}

// Summarize keeps nothing of a result but a few texts, so that its code and films can be freed.
// WasRefused says that the compiler did not accept the code.
func Summarize(found *result.Result, wasRefused bool) *Summary {
	summary := &Summary{
		Grade: found.Grade, Criteria: map[string]Judgement{}, Advice: len(found.Findings),
		HasReport: found.Report != "",
	}
	for id, judgement := range found.Criteria {
		summary.Criteria[id] = Judgement{judgement.Verdict, strings.Clone(judgement.Reason)}
	}
	switch play := found.Play; {
	case play == nil || play.Played:
	case !wasRefused:
		summary.NotPlayed = strings.Join(play.Notes, " ")
	case len(play.Errors) > 0:
		first := play.Errors[0]
		summary.NotBuilt = first.Message
		if first.File != "" {
			summary.NotBuilt = fmt.Sprintf("%s:%d: %s", first.File, first.Line, first.Message)
		}
	default:
		summary.NotBuilt = strings.Join(play.Notes, " ")
	}
	if len(found.Problems) > 0 {
		first := found.Problems[0]
		note := fmt.Sprintf("%s: %s.", first.Path, first.Reason)
		if more := len(found.Problems) - 1; more > 0 {
			note += fmt.Sprintf(" The page names %d more.", more)
		}
		summary.Notes = []string{note}
	}
	return summary
}

// Count returns how many criteria have a verdict.
func (s *Summary) Count(verdict result.Verdict) (count int) {
	for _, judgement := range s.Criteria {
		if judgement.Verdict == verdict {
			count++
		}
	}
	return count
}

// Page returns the path of the hand-in's own page, or "" if it has none.
func (r Row) Page() string {
	if r.Summary == nil {
		return ""
	}
	return r.Folder + "/index.html"
}

// The names of the columns, but for the criteria, which have their IDs.
const (
	idColumn      = "hand-in"
	gradeColumn   = "grade not ruled out"
	adviceColumn  = "advice"
	errorColumn   = "error"
	studentColumn = "student"
	lateColumn    = "late"
	reportColumn  = "report"
)

// Cells returns the row's texts by the names of their columns. What is not known is missing.
func (r Row) Cells() map[string]string {
	cells := map[string]string{idColumn: r.ID, studentColumn: r.Student, errorColumn: r.Error}
	if r.Late != nil {
		cells[lateColumn] = yesOrNo(*r.Late)
	}
	if found := r.Summary; found != nil {
		cells[gradeColumn], cells[adviceColumn] = found.Grade, fmt.Sprint(found.Advice)
		cells[reportColumn] = yesOrNo(found.HasReport)
		for id, judgement := range found.Criteria {
			cells[id] = string(judgement.Verdict)
		}
	}
	return cells
}

func yesOrNo(isSo bool) string {
	if isSo {
		return "yes"
	}
	return "no"
}

// Remarks returns what a teacher should know of a hand-in, beside its verdicts.
func (r Row) Remarks() (all []string) {
	found := r.Summary
	if found == nil {
		return []string{"Not read: " + r.Error}
	}
	if found.NotBuilt != "" {
		all = append(all, "Did not build: "+found.NotBuilt)
	}
	if found.NotPlayed != "" {
		all = append(all, "Not played: "+found.NotPlayed)
	}
	if like := found.Likeness; like != nil {
		all = append(all, fmt.Sprintf("%d%% of its code matches our own C++ version.", like.OfTheirs))
	}
	return append(all, found.Notes...)
}

func programCriteria() []check.Check {
	return slices.DeleteFunc(check.All(), check.Check.IsAboutReport)
}

func criterionIDs() (ids []string) {
	for _, criterion := range programCriteria() {
		ids = append(ids, criterion.ID)
	}
	return ids
}
