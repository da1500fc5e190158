package main

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/class"
	"missile-command/compare/internal/likeness"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/project"
	"missile-command/compare/internal/record"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/table"
	"missile-command/compare/reference"
)

// classRun gives each hand-in a folder of its own.
type classRun struct {
	examiner
	out      *output.Folder
	status   *status
	ours     *likeness.Index
	settings string // all that the results depend on, but the hand-in
}

func newClassRun(e examiner, out *output.Folder, status *status) (classRun, error) {
	solution, errSolution := reference.Load()
	program, errProgram := programChecksum()
	settings := fmt.Sprintf("%x %t %t %#v %#v", program, e.Player != nil, e.withOurSource, e.Roles, e.Start)
	return classRun{e, out, status, likeness.NewIndex(solution), settings}, errors.Join(errSolution, errProgram)
}

// programChecksum tells one build of missile-compare from another, which a version number does not.
func programChecksum() (uint32, error) {
	name, err := os.Executable()
	if err != nil {
		return 0, err
	}
	program, err := os.Open(name)
	if err != nil {
		return 0, err
	}
	defer program.Close()
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, program)
	return sum.Sum32(), err
}

func placesOf(handIns []class.HandIn) (places []record.Place) {
	for _, handIn := range handIns {
		places = append(places, record.Place{ID: handIn.ID, Name: handIn.Student})
	}
	return places
}

// rows examines some hand-ins at a time. What is finished when it fails or is stopped is kept for the next run.
func (r classRun) rows(ctx context.Context, handIns []class.HandIn, jobs int) ([]table.Row, error) {
	records, rows := record.Load(r.out, placesOf(handIns)), make([]table.Row, len(handIns))
	r.status.start(len(handIns))
	defer r.status.stop()
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for index, handIn := range handIns {
		group.Go(func() (err error) {
			rows[index], err = r.row(running, handIn, records[index])
			return err
		})
	}
	err := group.Wait()
	switch {
	case ctx.Err() != nil:
		return nil, errors.New("stopped. The same command goes on from here")
	case err == nil && !slices.ContainsFunc(rows, func(row table.Row) bool { return row.Summary != nil }):
		return nil, errors.New("none of the hand-ins could be read")
	}
	return rows, err
}

// row returns an error only if the whole run must end. What is wrong with the hand-in is in its row.
func (r classRun) row(ctx context.Context, handIn class.HandIn, stored record.Record) (table.Row, error) {
	row := table.Row{ID: handIn.ID, Student: handIn.Student, Late: handIn.Late, Folder: stored.Folder}
	if ctx.Err() != nil {
		return row, ctx.Err()
	}
	var found examination
	fresh, isUnchanged := record.Record{HandIn: handIn.ID, Folder: stored.Folder}, false
	err := rescue.Wrap(func() (err error) { // a fault of ours on one hand-in must not stop a whole class
		if fresh.Fingerprint, err = handIn.Fingerprint(r.settings); err != nil {
			return err
		}
		if isUnchanged = stored.Reuse(r.out, fresh.Fingerprint); isUnchanged {
			return nil
		}
		if found, err = r.examine(ctx, handIn); err == nil {
			fresh.Summary = r.summarize(found)
		}
		return err
	})()
	switch {
	case ctx.Err() != nil:
		return row, ctx.Err()
	case err != nil:
		row.Error = printable(err.Error())
	case isUnchanged:
		row.Summary = stored.Summary
	default:
		if err := r.store(found, fresh); err != nil {
			return row, err
		}
		row.Summary = fresh.Summary
	}
	r.status.finished(row, isUnchanged)
	return row, nil
}

func (r classRun) summarize(found examination) *table.Summary {
	_, wasRefused := errors.AsType[*build.Error](found.NotPlayed)
	summary := table.Summarize(found.Result, wasRefused)
	summary.Likeness = r.ours.Find(found.Code.Program)
	const mostNotes = 3
	for _, upload := range found.earlier[:min(len(found.earlier), mostNotes)] {
		summary.Notes = append(summary.Notes, upload.Path+": "+upload.Reason+".")
	}
	return summary
}

// store first empties the folder's record, so that files of two runs are never taken for one result.
func (r classRun) store(found examination, fresh record.Record) (err error) {
	if err := (record.Record{HandIn: fresh.HandIn, Folder: fresh.Folder}).Save(r.out); err != nil {
		return err
	}
	if fresh.Files, err = found.write(r.out, fresh.Folder); err != nil {
		return err
	}
	if mayPassLater(found.NotPlayed) {
		fresh.Fingerprint = ""
	}
	return fresh.Save(r.out)
}

// mayPassLater is true of a failure to play that may be this machine's, such as a full disk.
func mayPassLater(notPlayed error) bool {
	_, isRefused := errors.AsType[*build.Error](notPlayed)
	_, isGap := errors.AsType[*project.GapError](notPlayed)
	return notPlayed != nil && !isRefused && !isGap
}
