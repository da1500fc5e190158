package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"missile-command/compare/internal/class"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/play"
	"missile-command/compare/internal/record"
	"missile-command/compare/internal/table"
	"missile-command/compare/uml"
)

// compare does all that the options ask for, and returns the page's path.
// Earlier output is removed only when the new is whole.
func compare(ctx context.Context, options options, stdout io.Writer) (page string, err error) {
	paths := slices.DeleteFunc(slices.Clone(options.paths), output.IsOurs) // a * takes in the last run's output
	if len(paths) == 0 {
		return "", errors.New(options.paths[0] + " is missile-compare's own output, and no hand-in")
	}
	students, err := class.Find(paths, options.kind)
	if err != nil {
		return "", err
	}
	defer students.Close()
	if options.sparesClasses {
		options.out = record.FolderFor(options.out, placesOf(students.HandIns))
	}
	out, err := output.Choose(options.out, paths)
	if err != nil {
		return "", err
	}
	defer out.Close()
	if err = examineAll(ctx, options, students, out, stdout); err == nil {
		record.KeepOthers(out, placesOf(students.HandIns))
		err = out.Finish()
	}
	for _, backup := range out.Backups() {
		fmt.Fprintln(stdout, "A file that you had changed is kept as", backup)
	}
	if page = filepath.Join(out.Path, pageName); err == nil {
		fmt.Fprintln(stdout, "\nThe page is", page)
	}
	return page, err
}

func examineAll(ctx context.Context, options options, all *class.Class, out *output.Folder, stdout io.Writer) error {
	status := newStatus(stdout)
	e := examiner{
		Examiner:      examine.Examiner{Start: options.start, Roles: options.roles, AllowsMissingRoles: !all.IsSingle},
		graphviz:      uml.Render,
		withOurSource: options.withOurSource || all.IsSingle,
	}
	if options.play {
		e.Player = play.NewPlayer(ctx, status.yieldTo((&progress{stdout: stdout}).begin))
		defer e.Player.Close()
	}
	if all.IsSingle {
		return e.compareOne(ctx, all.HandIns[0], out, stdout)
	}
	var layouts uml.Worker
	defer layouts.Close()
	e.graphviz = layouts.Render
	notes := classNotes(all)
	for _, note := range notes {
		fmt.Fprintln(stdout, printable(note))
	}
	run, err := newClassRun(e, out, status)
	if err != nil {
		return err
	}
	rows, err := run.rows(ctx, all.HandIns, options.jobs)
	if err != nil {
		return err
	}
	return writeTables(out, table.Class{Rows: rows, Notes: notes}, stdout)
}
