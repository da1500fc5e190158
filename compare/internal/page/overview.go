package page

import (
	"fmt"
	"slices"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
)

// overview is the first screen: where the student is, and what comes next.
type overview struct {
	Grade   string // see [check.SupportedGrade]
	Parts   []part
	Doubts  []string // the IDs in the base game that could have been checked, but were not
	ByHand  []check.Check
	Faults  []criterion // in the order of the guide
	WayUp   *criterion  // the first of an extra that was not attempted
	WayUpTo string      // the grade with that extra
	WayUpBy check.Group
}

// part is the base game or an extra.
type part struct {
	Name, Status, FirstID string
	State                 state
}

// Overview returns what the first screen says.
func (v *view) Overview() overview {
	base, extras := check.Standings(v.Result)
	first, complete := overview{Grade: check.SupportedGrade(v.Result)}, 0
	for _, standing := range append([]check.Standing{base}, extras...) {
		first.Parts = append(first.Parts, partOf(standing))
		first.Faults = append(first.Faults, v.faults(standing)...)
		switch {
		case standing.IsUntried() && first.WayUp == nil:
			first.WayUp, first.WayUpBy = new(v.criterion(standing.Lacking[0])), standing.Group
		case standing.IsUntried():
		case standing.IsComplete() && standing.Group != check.BaseGame:
			complete++
		default:
			first.ByHand = append(first.ByHand, standing.Unchecked...)
		}
	}
	first.Doubts = doubts(base)
	if first.WayUp != nil {
		first.WayUpTo = check.GradeWith(complete + 1)
	}
	return first
}

// doubts leaves out the one criterion that only a person can ever judge.
func doubts(standing check.Standing) (ids []string) {
	for _, one := range standing.Unchecked {
		if one.ID != "C3" {
			ids = append(ids, one.ID)
		}
	}
	return ids
}

// faults returns what is not met, in the order of the guide.
func (v *view) faults(standing check.Standing) (all []criterion) {
	for _, one := range standing.Faulty {
		all = append(all, v.criterion(one))
	}
	slices.SortStableFunc(all, func(a, b criterion) int { return a.Step.Order - b.Step.Order })
	return all
}

func partOf(standing check.Standing) part {
	all := slices.Concat(standing.Faulty, standing.Lacking, standing.Unchecked, standing.Met)
	shown := part{Name: string(standing.Group), FirstID: all[0].ID}
	switch {
	case standing.IsUntried():
		shown.State, shown.Status = untried, "One grade up"
	case len(standing.Faulty) > 0:
		shown.State, shown.Status = faulty, fmt.Sprint(len(standing.Faulty)+len(standing.Lacking), " to mend")
	case standing.IsComplete():
		shown.State, shown.Status = met, "All met"
	case doubts(standing) == nil:
		shown.State, shown.Status = met, fmt.Sprintf("%d met, %d by hand", len(standing.Met), len(standing.Unchecked))
	default:
		shown.State, shown.Status = byHand, fmt.Sprint(len(standing.Unchecked), " to try by hand")
	}
	return shown
}

// IsShortOfE reports whether a criterion of the base game is not met.
func (o overview) IsShortOfE() bool { return o.Grade == result.NoGrade }

// Opening returns the film of the first screen, if no game could be started.
func (v *view) Opening() films {
	return films{ID: result.OpeningFilm, Moment: "The first screen", Screens: v.screens(result.OpeningFilm)}
}

// Showpiece returns the films for a game with nothing to mend: those of fast clicks.
func (v *view) Showpiece() films {
	all := check.All()
	return v.films(all[slices.IndexFunc(all, func(one check.Check) bool { return one.ID == "E2" })])
}
