package main

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"missile-command/compare/internal/output"
)

// desktop stands in for the command line, when the program is started by a double click or by dropping a folder on it.
type desktop struct {
	askForFolder func() (string, error) // returns "" if the user cancels
	openPage     func(path string) error
	showError    func(message string)
	play         bool
}

// run compares the dropped paths, or else a folder that it asks for, and opens the page.
func (d desktop) run(ctx context.Context, paths []string, stdout io.Writer) int {
	if err := d.compare(ctx, paths, stdout); err != nil {
		d.showError(printable(err.Error()))
		return exitFailed
	}
	return exitRan
}

func (d desktop) compare(ctx context.Context, paths []string, stdout io.Writer) error {
	if len(paths) == 0 {
		folder, err := d.askForFolder()
		if folder == "" {
			return err
		}
		paths = []string{folder}
	}
	// The working folder is then Explorer's choice, and can be a system folder.
	home, err := os.UserHomeDir()
	if err != nil {
		return err
	}
	options := defaultOptions()
	options.paths, options.out, options.play = paths, filepath.Join(home, output.UsualName), d.play
	options.sparesClasses = true
	page, err := compare(ctx, options, stdout)
	if err != nil {
		return err
	}
	return d.openPage(page)
}
