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

	"missile-command/compare/cpp"
	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/page"
	"missile-command/compare/internal/play"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/sheets"
)

// examiner does the work that the command line asks for.
type examiner struct {
	options
	player *play.Player // nil without -play
}

// examination is the outcome for one hand-in, and the files that show it.
type examination struct {
	*result.Result
	files []file
}

type file struct {
	name string
	data []byte
}

func (e examiner) compareOne(ctx context.Context, folder *output.Folder, stdout io.Writer) error {
	found, err := e.examine(ctx, e.paths[0])
	if err != nil {
		return fmt.Errorf("%s: %w", e.paths[0], err)
	}
	printSummary(stdout, found.Result)
	return found.write(folder, "")
}

// examine does all the work on one folder or zip, and writes nothing.
func (e examiner) examine(ctx context.Context, name string) (examination, error) {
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
	classes, err := roles.Find(program, e.roles)
	if err != nil && len(e.paths) == 1 { // among many hand-ins, a correction is for those that have the class
		return examination{}, err
	}
	found := result.New(title(name), program)
	found.LeftOut = append(found.LeftOut, handIn.LeftOut...)
	found.Problems = append(found.Problems, handIn.Unread...)
	found.Roles = classes.List()
	found.Criteria = check.Judge(reading.Code{Program: program, Roles: classes, Unread: handIn.Unread}, nil)
	found.Findings = advice.Find(program, classes)
	if e.player != nil {
		e.player.Examine(ctx, play.Subject{Archive: archive, HandIn: handIn, Roles: classes, Start: e.start}, found)
	}
	found.Grade = check.HighestGrade(found)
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
	main := []*cpp.Class{classes.Of(roles.Tower), classes.Of(roles.Missile), classes.Of(roles.Meteorite)}
	diagrams, err := sheets.Draw(program, main)
	if err != nil {
		return nil, err
	}
	var painting errgroup.Group
	painting.SetLimit(2) // each picture takes up to 32 MB
	pictures := make([]file, len(diagrams))
	for index, sheet := range diagrams {
		painting.Go(rescue.Wrap(func() error {
			data, err := sheet.PNG()
			pictures[index] = file{sheet.Name + ".png", data}
			return err
		}))
	}
	html, errPage := page.One(found, program, diagrams)
	stored, errJSON := json.MarshalIndent(found, "", "  ")
	files := []file{{pageName, html}, {"result.json", append(stored, '\n')}, {"classes.puml", []byte(sheets.PlantUML(program))}}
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
