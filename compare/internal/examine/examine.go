// Package examine does all the work on one hand-in, and writes nothing.
//
//	handin ─> reading ──────────┐
//	   └────> play ─> observe ─> check ─> result
package examine

import (
	"context"
	"path/filepath"
	"strings"

	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/pilot"
	"missile-command/compare/internal/play"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// Examiner is safe for concurrent use.
type Examiner struct {
	Player *play.Player // nil to only read
	Start  pilot.Way    // the user's own way into a game, or nil
	Roles  roles.Corrections
	// AllowsMissingRoles skips a correction that names no class. Among many hand-ins, it is for those that have it.
	AllowsMissingRoles bool
}

// Examination is the result for one hand-in, with the code that it is about.
type Examination struct {
	*result.Result
	Code reading.Code
	// NotPlayed says why the game was only read, though there was a Player.
	NotPlayed error
}

// Examine reads and plays a folder or an archive.
func (e Examiner) Examine(ctx context.Context, path string) (Examination, error) {
	archive, err := handin.Open(path)
	if err != nil {
		return Examination{}, err
	}
	defer archive.Close()
	return e.ExamineArchive(ctx, title(path), archive)
}

// ExamineArchive is [Examiner.Examine] for a hand-in that is open.
func (e Examiner) ExamineArchive(ctx context.Context, name string, archive *handin.Archive) (Examination, error) {
	subject, err := e.read(archive)
	if err != nil {
		return Examination{}, err
	}
	code := subject.Code
	found := result.New(name, code.Program)
	found.LeftOut = append(found.LeftOut, subject.HandIn.LeftOut...)
	found.Problems = append(found.Problems, subject.HandIn.Unread...)
	found.Roles, found.Findings = code.Roles.List(), advice.Find(code.Program, code.Roles)
	var seen *observe.Game
	var whyNot error
	if e.Player != nil {
		if trials, err := e.Player.Record(ctx, subject); err != nil {
			found.Play, whyNot = notPlayed(err, code), err
		} else {
			seen = observe.Observe(trials)
			found.Play = howItWent(trials, seen)
			found.Findings = append(found.Findings, adviceFromPlay(seen, code)...)
		}
	}
	found.Criteria = check.Judge(code, seen)
	addPacking(found, subject, seen)
	found.Grade = check.HighestGrade(found)
	return Examination{found, code, whyNot}, context.Cause(ctx)
}

func (e Examiner) read(archive *handin.Archive) (play.Subject, error) {
	own, err := handin.Read(archive)
	if err != nil {
		return play.Subject{}, err
	}
	classes, err := roles.Find(own.Program, e.Roles)
	if err != nil && !e.AllowsMissingRoles {
		return play.Subject{}, err
	}
	code := reading.Code{Program: own.Program, Roles: classes, Unread: own.Unread}
	return play.Subject{Archive: archive, HandIn: own, Code: code, Start: e.Start}, nil
}

// title returns the last part of a path, without an ending such as .zip.
func title(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return strings.ToValidUTF8(handin.UnpackedName(filepath.Base(path)), "?")
}
