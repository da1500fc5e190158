package page

import (
	"bytes"
	"image/jpeg"
	"slices"

	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
	"missile-command/compare/reference"
)

// state is how a criterion or a part of the assignment is shown. It is also a class in the style sheet.
type state string

const (
	met     state = "met"
	faulty  state = "not-met"
	byHand  state = "not-checked"
	untried state = "untried"
)

// group is a heading of the assignment.
type group struct {
	Name      check.Group
	IsUntried bool
	Criteria  []criterion
}

// criterion is a check with its outcome.
type criterion struct {
	ID, Text, ByHand string
	result.Judgement
	State        state
	Step         reference.Step
	Films        films
	Theirs, Ours []excerpt
}

// films is the student's film and ours, or one of them, or none.
type films struct {
	ID, Moment string
	Screens    []screen
}

type screen struct {
	Reel, Caption string
	Still         []byte
	Width, Height int
}

// Groups returns all criteria.
func (v *view) Groups() (all []group) {
	for _, one := range check.All() {
		if len(all) == 0 || all[len(all)-1].Name != one.Group {
			all = append(all, group{Name: one.Group, IsUntried: v.isUntried(one.Group)})
		}
		last := &all[len(all)-1]
		last.Criteria = append(last.Criteria, v.criterion(one))
	}
	return all
}

func (v *view) isUntried(name check.Group) bool {
	_, extras := check.Standings(v.Result)
	return slices.ContainsFunc(extras, func(extra check.Standing) bool {
		return extra.Group == name && extra.IsUntried()
	})
}

func (v *view) criterion(of check.Check) criterion {
	shown := criterion{
		ID: of.ID, Text: of.Text, ByHand: of.ByHand, Judgement: v.Criteria[of.ID], Step: v.solution.Steps[of.ID],
		Ours: v.OurExcerpts(of.Ours...), Films: v.films(of),
	}
	switch {
	case shown.Verdict == result.Met:
		shown.State = met
	case shown.Untried || v.isUntried(of.Group):
		shown.State = untried
	case shown.Verdict == result.NotMet:
		shown.State = faulty
	default:
		shown.State = byHand
	}
	if shown.State != untried {
		shown.Theirs = v.excerpts(shown.Evidence)
	}
	return shown
}

func (v *view) films(of check.Check) films {
	found := films{ID: of.ID, Moment: of.Moment, Screens: v.screens(of.ID)}
	if judgement := v.Criteria[of.ID]; judgement.Film != nil && judgement.Verdict == result.NotChecked {
		found.Moment = "The moment that was looked at" // it may be of a crash, and not of the experiment
	}
	return found
}

func (v *view) screens(name string) (all []screen) {
	yours := "Your game"
	if v.LostFont != "" {
		yours += ", with our font in place of " + v.LostFont
	}
	for _, one := range []screen{
		{Reel: "yours", Caption: yours, Still: v.Reel.Stills[name]},
		{Reel: "ours", Caption: "Our C++ version", Still: v.OurReel.Stills[name]},
	} {
		if size, err := jpeg.DecodeConfig(bytes.NewReader(one.Still)); err == nil {
			one.Width, one.Height = size.Width, size.Height
			all = append(all, one)
		}
	}
	return all
}

// topic is a rule of advice that has findings.
type topic struct {
	advice.Rule
	Findings []result.Finding
}

// Advice returns the most serious first.
func (v *view) Advice() (all []topic) {
	for _, rule := range advice.Rules() {
		isOther := func(finding result.Finding) bool { return finding.Rule != rule.Name }
		if own := slices.DeleteFunc(slices.Clone(v.Findings), isOther); len(own) > 0 {
			all = append(all, topic{rule, own})
		}
	}
	return all
}

// Obstacles returns the advice without which the game does not work on another machine.
func (v *view) Obstacles() []topic {
	return slices.DeleteFunc(v.Advice(), func(topic topic) bool {
		return topic.Name != advice.MissingAsset && topic.Name != advice.StaleProject
	})
}
