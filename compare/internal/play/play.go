// Package play builds a student's game, plays it, and adds what it saw to a result.
//
//	project ─> build ─> machine ─> pilot ─> frames ─> judge
package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/cache"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/play/judge"
	"missile-command/compare/internal/play/pilot"
	"missile-command/compare/internal/project"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// The limits on a game's work stop it long before this, also on a slow and busy machine.
const longestPlay = 30 * time.Minute

// Way is how to start a game from the first screen. It is a flag.Value.
type Way = pilot.Way

// Player plays one hand-in after another.
type Player struct {
	builder     *build.Builder
	unavailable error // why nothing can be played on this machine
}

// NewPlayer prepares for playing. If this machine cannot, each result will say so.
func NewPlayer(ctx context.Context, progress cache.Progress) *Player {
	builder, err := build.New(ctx, progress)
	return &Player{builder, err}
}

// Close leaves nothing running, and no files.
func (p *Player) Close() {
	if p.builder != nil {
		p.builder.Close()
	}
}

// Subject is a hand-in that has been read.
type Subject struct {
	Archive *handin.Archive
	*handin.HandIn
	Roles roles.Classes
	Start Way // or nil, to search for it
}

// Record builds and plays a game. If the code does not compile, the error is a [*build.Error].
func (p *Player) Record(ctx context.Context, subject Subject) (*frames.Trials, error) {
	if p.unavailable != nil {
		return nil, p.unavailable
	}
	setup, err := project.Setup(subject.Archive, subject.HandIn)
	if err != nil {
		return nil, err
	}
	game, err := p.builder.Build(ctx, project.Describe(subject.Archive, subject.HandIn))
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, longestPlay, fmt.Errorf("playing took more than %.0f minutes", longestPlay.Minutes()))
	defer cancel()
	plan := pilot.Plan{Setup: setup, Kinds: kinds(subject.Roles), Start: subject.Start}
	if plan.Program, err = machine.Load(ctx, game, traced(subject.Program, plan.Kinds)); err != nil {
		return nil, err
	}
	defer plan.Program.Close()
	plan.Keys, _ = testedKeys(subject.Program)
	return pilot.Play(ctx, plan)
}

// Examine adds to what reading has found. What goes wrong becomes a note in the result.
func (p *Player) Examine(ctx context.Context, subject Subject, found *result.Result) {
	source := describe(subject.Program)
	trials, err := p.Record(ctx, subject)
	if err != nil {
		found.Play = &result.Play{Notes: []string{"The game was only read: " + err.Error() + "."}}
		if failure, ok := errors.AsType[*build.Error](err); ok {
			for _, fault := range failure.Messages {
				found.Play.Errors = append(found.Play.Errors, result.Finding{Rule: "compiler", Message: fault.Text, Evidence: source.Quote(fault.Line)})
			}
		}
		return
	}
	found.Play = &result.Play{Played: trials.Entered, Notes: notes(trials, subject.Roles)}
	if !trials.Entered {
		found.Play.Picture = trials.Pictures[frames.PictureOfOpening]
	}
	for id, played := range judge.Criteria(trials, source) {
		played.Expected, played.Seen = found.Criteria[id].Expected, played.Reason
		found.Criteria[id] = weigh(found.Criteria[id], played)
	}
	found.Findings = append(found.Findings, judge.Advice(trials, source)...)
}

// weigh chooses between what reading and playing say. What was seen counts for more than what was
// not found in the code. But a fault at a line of the code stands, though play did not run into it.
func weigh(read, played result.Judgement) result.Judgement {
	switch {
	case read.Verdict == result.NotMet && read.Evidence != nil && !read.Untried:
		return read
	case played.Verdict == result.NotChecked && read.Verdict != result.NotChecked:
		return read
	case played.Verdict == result.NotMet && read.Verdict == result.NotMet:
		return read
	case played.Verdict == read.Verdict:
		if read.Verdict == result.NotChecked && read.Evidence != nil {
			played.Reason = read.Reason + " " + played.Reason
		}
		played.Evidence = append(played.Evidence, read.Evidence...)
	}
	return played
}

// notes says how the playing went.
func notes(trials *frames.Trials, classes roles.Classes) (lines []string) {
	switch {
	case trials.Entered && trials.WayIn == "":
		lines = append(lines, fmt.Sprintf("The game starts at once. It was played at %d frames a second.", trials.Rate))
	case trials.Entered:
		lines = append(lines, fmt.Sprintf("Games were started by %s, and played at %d frames a second.", trials.WayIn, trials.Rate))
	case trials.Opening.Time == 0:
		lines = append(lines, "The program was built, but showed no picture.")
	case classes.Of(roles.Tower) == nil:
		lines = append(lines, "The program runs, but was not played: a game is known by its tower, and no such class was found.")
	default:
		lines = append(lines, "The program runs, but no way was found to a screen with a tower and a missile or meteorite. If there is one, name it with a flag such as -start Enter,Easy.")
	}
	var missing []string
	for _, ending := range trials.Endings {
		if ending.Stopped != nil {
			lines = slices.Compact(append(lines, "It had to be stopped during "+ending.During+": "+ending.Stopped.What+"."))
		}
		missing = append(missing, ending.Missing...)
	}
	slices.Sort(missing)
	if missing != nil {
		lines = append(lines, "It asked for files that were not handed in: "+strings.Join(slices.Compact(missing), ", ")+".")
	}
	return lines
}
