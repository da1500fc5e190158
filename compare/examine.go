package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/page"
	"missile-command/compare/internal/play"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/sheets"
)

// examiner does the work that the command line asks for.
type examiner struct {
	options
	player *play.Player // nil with -play=false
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
	one := examine.Examiner{Player: e.player, Start: e.start, Roles: e.roles, AllowsMissingRoles: len(e.paths) > 1}
	found, err := one.Examine(ctx, name)
	if err != nil {
		return examination{}, err
	}
	files, err := present(found.Result, found.Code.Program, found.Code.Roles)
	return examination{found.Result, files}, err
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
