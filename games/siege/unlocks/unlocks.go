// Package unlocks says what a person's medals have opened in Siege's campaign, and which to try for
// next. Only the assistant and the effects ask it, so the rules and a replay need no medals.
package unlocks

import (
	"fmt"
	"slices"

	"missile-command/games/siege"
	"missile-command/kit/medals"
)

// Unlocks are those of one run. Make them with [New].
type Unlocks struct {
	run      *siege.Run
	record   *medals.Record // of the earlier runs; may be nil
	isPerson bool           // the autopilot and a replay may choose anything
	earns    bool
}

// New returns the unlocks of a run, in which nothing is locked until [Unlocks.SetRecord] is called.
func New(run *siege.Run) *Unlocks { return &Unlocks{run: run} }

// SetRecord tells what a person's earlier runs have earned, or with nil that this run earns nothing.
func (u *Unlocks) SetRecord(record *medals.Record) {
	u.isPerson, u.earns = true, record != nil
	if record != nil {
		u.record = record
	}
}

// Has reports whether a medal has been earned, in this run or before.
func (u *Unlocks) Has(medal string) bool {
	return u.record.Has(medal) || u.run.Campaign != nil && slices.Contains(u.run.Campaign.Medals, medal)
}

// IsNew reports whether earning a medal in this run would add it to the record.
func (u *Unlocks) IsNew(medal string) bool { return u.earns && !u.record.Has(medal) }

func (u *Unlocks) allows(medal string) bool { return medal == "" || !u.isPerson || u.record.Has(medal) }

// HasBattery reports whether the battery on a card may be chosen.
func (u *Unlocks) HasBattery(card int) bool { return u.allows(siege.Batteries[card].Unlock) }

// NearestBattery returns the card that is selected while one is pointed at. It is never a locked one.
func (u *Unlocks) NearestBattery(pointed int) int {
	for !u.HasBattery(pointed) { // the first needs no medal
		pointed--
	}
	return pointed
}

// NextChallenge returns the open challenge after the chosen one, or 0 after the last.
func (u *Unlocks) NextChallenge() int {
	if chosen := u.run.Challenge(); chosen < siege.LastChallenge && u.allows(siege.WinMedal(chosen)) {
		return chosen + 1
	}
	return 0
}

// NextHeadStart returns the index of the open head start after the chosen one, or 0 after the last.
func (u *Unlocks) NextHeadStart() int {
	for index := u.run.HeadStart() + 1; index < len(siege.HeadStarts); index++ {
		if u.allows(siege.HeadStarts[index].Unlock) {
			return index
		}
	}
	return 0
}

// Goal is something to try for in the next run.
type Goal struct {
	Title, Task string
	Opens       string // "" if it opens nothing
	siege.Progress
}

// Goal returns the missing medal to which this run has come nearest, or else the next challenge.
// It reports false if this run earns nothing.
func (u *Unlocks) Goal() (Goal, bool) {
	if !u.earns {
		return Goal{}, false
	}
	var nearest Goal
	for _, medal := range siege.Medals {
		progress := medal.Progress(u.run)
		if !u.Has(medal.ID) && (nearest.Title == "" || progress.Share > nearest.Share) {
			nearest = Goal{Title: medal.Title, Task: medal.Task, Opens: medal.Opens, Progress: progress}
		}
	}
	if nearest.Title == "" {
		return u.challengeGoal(), true
	}
	return nearest, true
}

func (u *Unlocks) challengeGoal() Goal {
	for challenge := 1; challenge <= siege.LastChallenge; challenge++ {
		isWonNow := u.run.Won() && u.run.Challenge() == challenge
		if !isWonNow && !u.record.Has(siege.WinMedal(challenge)) {
			return Goal{Title: fmt.Sprintf("Challenge %d", challenge), Task: siege.Challenges[challenge] + "."}
		}
	}
	return Goal{Title: "A higher score", Task: "You have every medal, and have won every challenge."}
}
