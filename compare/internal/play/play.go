// Package play builds a student's game, plays it, and adds what it saw to a result.
//
//	build ─> session ─> pilot ─> frames ─> judge
package play

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/play/build"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/play/judge"
	"missile-command/compare/internal/play/pilot"
	"missile-command/compare/internal/play/session"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// For building and playing one hand-in, in real time.
const longestPlay = 5 * time.Minute

// Way is how to start a game from the first screen. It is a flag.Value.
type Way = pilot.Way

// Player plays one hand-in after another, on a screen that nobody sees.
type Player struct {
	folder      string
	builder     *build.Builder
	display     string
	stopScreen  func()
	unavailable error // why nothing can be played on this machine
}

// NewPlayer prepares for playing. If this machine cannot, each result will say so.
func NewPlayer(ctx context.Context) *Player {
	p := &Player{stopScreen: func() {}}
	p.unavailable = p.prepare(ctx)
	return p
}

func (p *Player) prepare(ctx context.Context) (err error) {
	if runtime.GOOS != "linux" {
		return errors.New("playing works only on Linux, and on Windows in WSL")
	}
	if p.folder, err = os.MkdirTemp("", "missile-compare-"); err != nil {
		return err
	}
	if p.builder, err = build.New(ctx, filepath.Join(p.folder, "probe")); err != nil {
		return err
	}
	display, stop, err := session.StartScreen(ctx)
	if err == nil {
		p.display, p.stopScreen = display, stop
	}
	return err
}

// Close leaves nothing running, and no files.
func (p *Player) Close() {
	p.stopScreen()
	_ = os.RemoveAll(p.folder) // it is in the folder for temporary files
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
	} else if usesSFML3(subject.Program) {
		return nil, errors.New("it is written for SFML 3, and only SFML 2.5 and 2.6 can be played")
	}
	folder, err := os.MkdirTemp(p.folder, "game")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	ctx, cancel := context.WithTimeoutCause(ctx, longestPlay, fmt.Errorf("building and playing took more than %.0f minutes", longestPlay.Minutes()))
	defer cancel()
	game, err := p.builder.Build(ctx, folder, subject.Archive, subject.HandIn)
	if err != nil {
		return nil, err
	}
	game.Display, game.Classes = p.display, kinds(subject.Roles)
	keys, _ := testedKeys(subject.Program)
	return pilot.Play(ctx, pilot.Plan{Game: game, Keys: keys, Start: subject.Start})
}

// Examine adds to what reading has found. What goes wrong becomes a note in the result.
func (p *Player) Examine(ctx context.Context, subject Subject, found *result.Result) {
	source := describe(subject.Program)
	trials, err := p.Record(ctx, subject)
	if err != nil {
		found.Play = &result.Play{Notes: []string{"The game was only read: " + err.Error() + "."}}
		if failure, ok := errors.AsType[*build.Error](err); ok {
			for _, fault := range failure.Faults {
				found.Play.Errors = append(found.Play.Errors, result.Finding{Rule: "compiler", Message: fault.What, Evidence: source.Quote(fault)})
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
		if note := "It had to be stopped during " + ending.During + ": " + ending.Stopped + "."; ending.Stopped != "" && !slices.Contains(lines, note) {
			lines = append(lines, note)
		}
		missing = append(missing, ending.Missing...)
	}
	slices.Sort(missing)
	if missing != nil {
		lines = append(lines, "It asked for files that were not handed in: "+strings.Join(slices.Compact(missing), ", ")+".")
	}
	return lines
}
