// Package handin reads a student's folder or zip. It finds their own C++ among
// libraries, build folders and copies, and says what it left out.
package handin

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/parse"
	"missile-command/compare/cpp/preprocess"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/result"
)

var errNoCode = errors.New("there is no C++ in it (no .cpp, .hpp or .h file)")

// HandIn is what was read from one folder or zip.
type HandIn struct {
	Program *cpp.Program
	Project *ProjectFile  // the one that compiles the game's main, or nil
	Listed  []string      // those of the program's sources that the project compiles
	LeftOut []result.Note // not the student's own, or not part of the game
	Unread  []result.Note // files and folders that may be part of the game, but are not in Program
}

// Read parses the student's own sources. A file that cannot be read is noted, and does not stop the rest.
func Read(archive *Archive) (handIn *HandIn, err error) {
	err = rescue.Wrap(func() error {
		handIn, err = readAll(archive)
		return err
	})()
	return handIn, err
}

func readAll(archive *Archive) (*HandIn, error) {
	projects, texts := readProjects(archive.Entries), &texts{read: map[string]text{}}
	own := ownSources(archive.Entries, projects, texts)
	handIn := &HandIn{
		LeftOut: slices.Concat(archive.Earlier, archive.Skipped, own.leftOut),
		Unread:  slices.Clone(archive.Unread),
	}
	if err := checkSize(own.sources); err != nil {
		return nil, err
	}
	parts, err := handIn.parse(handIn.preprocess(own.sources, projects, texts))
	if err != nil {
		return nil, err
	}
	if len(parts) == 0 {
		return nil, handIn.whyEmpty()
	}
	if err := checkCount(parts); err != nil {
		return nil, err
	}
	handIn.take(chooseGame(parts, projects))
	return handIn, checkBases(handIn.Program)
}

func (h *HandIn) take(game *program, rivals []*program) {
	leftOut, inDoubt := game.explain(rivals)
	h.Project, h.LeftOut, h.Unread = game.project, append(h.LeftOut, leftOut...), append(h.Unread, inDoubt...)
	slices.SortFunc(game.parts, func(a, b *cpp.Program) int { return strings.Compare(pathOf(a), pathOf(b)) })
	for _, part := range game.parts {
		if h.Project != nil && slices.Contains(h.Project.Sources, pathOf(part)) {
			h.Listed = append(h.Listed, pathOf(part))
		}
	}
	h.Program = parse.Join(game.parts)
}

func note(path, reason string) result.Note { return result.Note{Path: path, Reason: reason} }

// preprocess returns the files that can be read, in the order of the sources.
func (h *HandIn) preprocess(sources []Entry, projects []*ProjectFile, texts *texts) (files []*preprocess.File) {
	for _, source := range sources {
		if text := texts.get(source); text.err != nil {
			h.Unread = append(h.Unread, note(source.Path, cause(text.err)))
		} else {
			files = append(files, &preprocess.File{Path: source.Path, Text: text.contents})
		}
	}
	var defines []string
	for _, project := range projects {
		defines = append(defines, project.Defines...)
	}
	headersLast := slices.SortedStableFunc(slices.Values(files), func(a, b *preprocess.File) int {
		return oneIf(IsHeader(a.Path)) - oneIf(IsHeader(b.Path))
	})
	preprocess.Run(headersLast, defines, newFinder(sources, projects).find)
	return files
}

func (h *HandIn) parse(files []*preprocess.File) ([]*cpp.Program, error) {
	parts, problems := make([]*cpp.Program, len(files)), make([]error, len(files))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for index, file := range files {
		group.Go(rescue.Wrap(func() error {
			parts[index], problems[index] = parseFile(file)
			return nil // each file has its own error
		}))
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for index, err := range problems {
		if err != nil {
			h.Unread = append(h.Unread, note(files[index].Path, cause(err)))
		}
	}
	return slices.DeleteFunc(parts, func(part *cpp.Program) bool { return part == nil }), nil
}

func parseFile(file *preprocess.File) (*cpp.Program, error) {
	part, err := parse.Preprocessed(file)
	if err != nil {
		return nil, err
	}
	if err := checkFile(part); err != nil {
		return nil, err
	}
	return part, nil
}

func (h *HandIn) whyEmpty() error {
	switch {
	case len(h.Unread) > 0:
		return fmt.Errorf("there is no C++ in it that can be read. %s: %s", h.Unread[0].Path, h.Unread[0].Reason)
	case len(h.LeftOut) > 0:
		return fmt.Errorf("there is no C++ of your own in it. Left out: %s (%s)", h.LeftOut[0].Path,
			h.LeftOut[0].Reason)
	default:
		return errNoCode
	}
}
