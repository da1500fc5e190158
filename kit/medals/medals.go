// Package medals is the record of a player's medals and best runs. The game decides what they
// are called and what they ask for. The program keeps the file, which docs/files.md describes.
package medals

import (
	"cmp"
	"slices"
	"time"
)

// Version is that of the file.
const Version = 1

// BestRuns is how many runs a record holds.
const BestRuns = 5

// Record is all that a player has earned.
type Record struct {
	Medals map[string]string `json:"medals"` // the date on which each was first earned, by its name
	Runs   []Run             `json:"runs"`   // the best first
}

// Run is one that has ended.
type Run struct {
	Score     int    `json:"score"`
	Night     int    `json:"night"`
	Won       bool   `json:"won"`
	Battery   string `json:"battery"`
	Challenge int    `json:"challenge"`
	Date      string `json:"date"`
}

// Result is what one run has earned. Its date is left to the record.
type Result struct {
	Medals []string `json:"medals"`
	Run    Run      `json:"run"`
}

// Has reports whether a medal has been earned. A nil record has none.
func (r *Record) Has(medal string) bool {
	if r == nil {
		return false
	}
	_, earned := r.Medals[medal]
	return earned
}

// AddMedals notes those that are new, and reports whether there were any.
func (r *Record) AddMedals(names []string, date time.Time) (changed bool) {
	if r.Medals == nil {
		r.Medals = map[string]string{}
	}
	for _, name := range names {
		if !r.Has(name) {
			r.Medals[name], changed = date.Format(time.DateOnly), true
		}
	}
	return changed
}

// AddRun enters a run among the best, below any that is as good. The same run is entered only once,
// although a save whose score could not be written can be finished again.
func (r *Record) AddRun(run Run, date time.Time) {
	isSame := func(earlier Run) bool {
		earlier.Date = run.Date
		return earlier == run
	}
	if slices.ContainsFunc(r.Runs, isSame) {
		return
	}
	run.Date = date.Format(time.DateOnly)
	r.Runs = append(r.Runs, run)
	slices.SortStableFunc(r.Runs, func(a, b Run) int { return cmp.Compare(b.Score, a.Score) })
	r.Runs = r.Runs[:min(len(r.Runs), BestRuns)]
}
