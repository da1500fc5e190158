package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"missile-command/compare/internal/class"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/table"
)

const (
	csvName      = "results.csv"
	workbookName = "results.xlsx"
)

// classNotes says how the hand-ins were found.
func classNotes(students *class.Class) (notes []string) {
	if students.Source != "" {
		notes = append(notes, "Read as a class, by "+students.Source+".")
	}
	if students.Ignored != nil {
		notes = append(notes, "Taken for no student's: "+strings.Join(students.Ignored, ", ")+".")
	}
	return notes
}

// writeTables goes on if a spreadsheet cannot be written, since the teacher may well have it open.
func writeTables(out *output.Folder, all table.Class, stdout io.Writer) error {
	warn := func(name string, err error) {
		if err != nil {
			out.Keep(name)
			all.Warnings = append(all.Warnings, fmt.Sprintf("%s was not updated: %v.", name, err))
		}
	}
	warn(workbookName, writeWorkbook(out, all.Rows))
	errCSV := out.Write(csvName, table.CSV(all.Rows))
	warn(csvName, errCSV)
	for _, warning := range all.Warnings {
		fmt.Fprintln(stdout, "\n"+printable(warning))
	}
	fmt.Fprintln(stdout, "\nThis assists a grader. It sets no grade.")
	html, err := table.Page(all)
	if err != nil {
		return err
	}
	return errors.Join(out.Write(pageName, html), errCSV)
}

func writeWorkbook(out *output.Folder, rows []table.Row) error {
	// Excel and LibreOffice leave these while a file is open. Saving there would undo what we wrote.
	for _, mark := range []string{"~$" + workbookName, ".~lock." + workbookName + "#"} {
		if out.Has(mark) {
			return fmt.Errorf("it is open. Close it and run again, which is quick. If it is not open, delete %s", mark)
		}
	}
	if out.IsEdited(workbookName) {
		if err := updateWorkbook(out, rows); !errors.Is(err, table.ErrNoTable) {
			return err
		}
	}
	data, err := table.NewWorkbook(rows)
	if err != nil {
		return err
	}
	return out.Write(workbookName, data) // an edited one that has no table becomes a backup
}

func updateWorkbook(out *output.Folder, rows []table.Row) error {
	earlier, err := out.Read(workbookName)
	if err != nil {
		return err
	}
	data, err := table.UpdateWorkbook(earlier, rows)
	if err != nil {
		return err
	}
	return out.Update(workbookName, data)
}
