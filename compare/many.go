package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/table"
)

var unsafeInFolderName = regexp.MustCompile(`[^\pL\pN]+`)

// compareMany gives each hand-in a folder of its own, and all of them one page.
// After Ctrl-C the table has those that were finished.
func (e examiner) compareMany(ctx context.Context, folder *output.Folder, stdout io.Writer) error {
	var rows []table.Row
	for index, name := range e.paths {
		fmt.Fprintf(stdout, "[%d/%d] %s: ", index+1, len(e.paths), printable(name))
		found, err := e.examineSafely(ctx, name)
		if ctx.Err() != nil {
			break
		} else if err != nil {
			rows = append(rows, table.Row{Path: name, Error: err.Error()})
			fmt.Fprintln(stdout, printable(err.Error()))
			continue
		}
		row := table.Row{Path: name, Folder: fmt.Sprintf("%02d-%.40s", index+1, unsafeInFolderName.ReplaceAllString(found.Name, "-")), Result: found.Result}
		if err := found.write(folder, row.Folder); err != nil {
			return err
		}
		rows = append(rows, row)
		fmt.Fprintln(stdout, tally(found.Result))
	}
	if !slices.ContainsFunc(rows, func(row table.Row) bool { return row.Result != nil }) {
		return cmp.Or(ctx.Err(), errors.New("none of the hand-ins could be read"))
	}
	fmt.Fprintln(stdout, "\nThis assists a grader. It sets no grade.")
	html, err := table.Many(rows)
	if err != nil {
		return err
	}
	return errors.Join(folder.Write(pageName, html), folder.Write("results.csv", table.CSV(rows)), ctx.Err())
}

// examineSafely keeps a fault of ours on one hand-in from stopping a whole class.
func (e examiner) examineSafely(ctx context.Context, name string) (found examination, err error) {
	err = rescue.Wrap(func() error {
		found, err = e.examine(ctx, name)
		return err
	})()
	return found, err
}

func tally(found *result.Result) string {
	count := func(verdict result.Verdict) int { return len(check.With(found, verdict)) }
	return fmt.Sprintf("%d met, %d not met, %d not checked",
		count(result.Met), count(result.NotMet), count(result.NotChecked))
}
