package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"

	"missile-command/report/compare/internal/advice"
	"missile-command/report/compare/internal/check"
	"missile-command/report/compare/internal/handin"
	"missile-command/report/compare/internal/output"
	"missile-command/report/compare/internal/page"
	"missile-command/report/compare/internal/result"
	"missile-command/report/compare/internal/roles"
	"missile-command/report/compare/internal/sheets"
	"missile-command/report/internal/cpp"
)

// examination is the outcome for one hand-in, and the files that show it.
type examination struct {
	*result.Result
	files []file
}

type file struct {
	name string
	data []byte
}

func compareOne(ctx context.Context, options options, folder *output.Folder, stdout io.Writer) error {
	found, err := examine(ctx, options.paths[0], options)
	if err != nil {
		return fmt.Errorf("%s: %w", options.paths[0], err)
	}
	printSummary(stdout, found.Result)
	return found.write(folder, "")
}

// examine does all the work on one folder or zip, and writes nothing.
func examine(ctx context.Context, name string, options options) (examination, error) {
	archive, err := handin.Open(name)
	if err != nil {
		return examination{}, err
	}
	defer archive.Close()
	handIn, err := handin.Read(archive)
	if err != nil {
		return examination{}, err
	}
	program := handIn.Program
	classes, err := roles.Find(program, options.roles)
	if err != nil && len(options.paths) == 1 { // among many hand-ins, a correction is for those that have the class
		return examination{}, err
	}
	found := result.New(title(name), program)
	found.LeftOut = append(found.LeftOut, handIn.LeftOut...)
	found.Problems = append(found.Problems, handIn.Unread...)
	found.Roles = classes.List()
	found.Criteria = check.Read(check.Subject{Program: program, Roles: classes, Unread: handIn.Unread})
	found.Findings = advice.Find(program, classes)
	found.Grade = found.HighestGrade()
	if err := ctx.Err(); err != nil {
		return examination{}, err
	}
	files, err := present(found, program, classes)
	return examination{found, files}, err
}

// title returns the last part of a path, without .zip.
func title(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	return strings.ToValidUTF8(strings.TrimSuffix(filepath.Base(name), ".zip"), "?")
}

// present makes the page, the diagrams and result.json.
func present(found *result.Result, program *cpp.Program, classes roles.Classes) ([]file, error) {
	diagrams, err := sheets.Draw(program, []*cpp.Class{classes.Of(roles.Tower), classes.Of(roles.Missile), classes.Of(roles.Meteorite)})
	if err != nil {
		return nil, err
	}
	var painting errgroup.Group
	painting.SetLimit(2) // each picture takes up to 32 MB
	pictures := make([]file, len(diagrams))
	for index, sheet := range diagrams {
		painting.Go(func() error {
			data, err := sheet.PNG()
			pictures[index] = file{sheet.Name + ".png", data}
			return err
		})
	}
	html, errPage := page.One(found, program, diagrams)
	stored, errJSON := json.MarshalIndent(found, "", "  ")
	files := []file{{"index.html", html}, {"result.json", append(stored, '\n')}, {"classes.puml", []byte(sheets.PlantUML(program))}}
	for _, sheet := range diagrams {
		files = append(files, file{sheet.Name + ".svg", []byte(sheet.SVG)})
	}
	err = errors.Join(painting.Wait(), errPage, errJSON)
	return append(files, pictures...), err
}

func (e examination) write(folder *output.Folder, subfolder string) error {
	for _, file := range e.files {
		if err := folder.Write(path.Join(subfolder, file.name), file.data); err != nil {
			return err
		}
	}
	return nil
}
