package main

import (
	"context"
	"fmt"
	"io"
	"path"

	"missile-command/compare/internal/class"
	"missile-command/compare/internal/draft"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/result"
	"missile-command/compare/uml"
)

// examiner does the work on one hand-in that the command line asks for.
type examiner struct {
	examine.Examiner
	graphviz      uml.Graphviz
	withOurSource bool // without it, a page may be sent to a student
}

// examination is the outcome for one hand-in, and the files that show it.
type examination struct {
	examine.Examination
	earlier []result.Note // the uploads that a later one replaces
	files   []file
}

type file struct {
	name string
	data []byte
}

func (e examiner) compareOne(ctx context.Context, handIn class.HandIn, out *output.Folder, stdout io.Writer) error {
	found, err := e.examine(ctx, handIn)
	if err != nil {
		return fmt.Errorf("%s: %w", handIn.ID, err)
	}
	printSummary(stdout, found.Result)
	_, err = found.write(out, "")
	return err
}

// examine does all the work on one hand-in, and writes nothing.
func (e examiner) examine(ctx context.Context, handIn class.HandIn) (examination, error) {
	archive, err := handIn.Open()
	if err != nil {
		return examination{}, err
	}
	defer archive.Close()
	found, err := e.ExamineArchive(ctx, handIn.Student, archive)
	if err != nil {
		return examination{}, err
	}
	files, err := e.present(found)
	return examination{found, archive.Earlier, files}, err
}

// write returns the names of the files, from the top of the output.
func (e examination) write(out *output.Folder, subfolder string) (names []string, err error) {
	for _, file := range e.files {
		name := path.Join(subfolder, file.name)
		if file.name == draft.FileName {
			name = out.FreeName(name)
		}
		if err := out.Write(name, file.data); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}
