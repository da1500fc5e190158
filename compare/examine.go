package main

import (
	"context"
	"fmt"
	"io"
	"path"

	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/play"
	"missile-command/compare/internal/result"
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
	files, err := present(found, len(e.paths) == 1)
	return examination{found.Result, files}, err
}

func (e examination) write(folder *output.Folder, subfolder string) error {
	for _, file := range e.files {
		if err := folder.Write(path.Join(subfolder, file.name), file.data); err != nil {
			return err
		}
	}
	return nil
}
