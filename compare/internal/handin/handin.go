// Package handin reads a student's folder or zip. It finds their own C++ among
// libraries, build folders and copies, and says what it left out.
package handin

import (
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/parse"
	"missile-command/compare/internal/rescue"
	"missile-command/compare/internal/result"
	"missile-command/internal/textfile"
)

var errNoCode = errors.New("there is no C++ in it (no .cpp, .hpp or .h file)")

// HandIn is what was read from one folder or zip.
type HandIn struct {
	Program *cpp.Program
	Listed  []string      // the sources that a Visual Studio project compiles
	LeftOut []result.Note // not the student's own, or not part of the game
	Unread  []result.Note // the student's own files and folders that could not be read at all
}

// Read parses the student's own sources. A file that cannot be read is noted, and does not stop the rest.
func Read(archive *Archive) (*HandIn, error) {
	listed := listedSources(archive.Entries)
	sources, leftOut := ownSources(archive.Entries, listed)
	handIn := &HandIn{LeftOut: slices.Concat(archive.Skipped, leftOut), Unread: slices.Clone(archive.Unread)}
	if err := checkSize(sources); err != nil {
		return nil, err
	}
	parts, err := handIn.parse(sources)
	if err != nil {
		return nil, err
	}
	if len(parts) == 0 {
		return nil, handIn.whyEmpty()
	}
	if err := checkCount(parts); err != nil {
		return nil, err
	}
	parts, leftOut = oneProgram(parts, listed)
	slices.SortFunc(parts, func(a, b *cpp.Program) int { return strings.Compare(pathOf(a), pathOf(b)) })
	for _, part := range parts {
		if name := pathOf(part); listed[strings.ToLower(name)] && !IsHeader(name) {
			handIn.Listed = append(handIn.Listed, name)
		}
	}
	handIn.Program, handIn.LeftOut = parse.Join(parts), append(handIn.LeftOut, leftOut...)
	return handIn, checkBases(handIn.Program)
}

func note(path, reason string) result.Note { return result.Note{Path: path, Reason: reason} }

func (h *HandIn) parse(sources []Entry) ([]*cpp.Program, error) {
	parts, problems := make([]*cpp.Program, len(sources)), make([]error, len(sources))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for index, source := range sources {
		group.Go(rescue.Wrap(func() error {
			parts[index], problems[index] = parseEntry(source)
			return nil // each file has its own error
		}))
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for index, err := range problems {
		if err != nil {
			h.Unread = append(h.Unread, note(sources[index].Path, cause(err)))
		}
	}
	return slices.DeleteFunc(parts, func(part *cpp.Program) bool { return part == nil }), nil
}

func parseEntry(source Entry) (*cpp.Program, error) {
	text, err := readText(source)
	if err != nil {
		return nil, err
	}
	part, err := parse.File(source.Path, text)
	if err != nil {
		return nil, err
	}
	if err := checkFile(part); err != nil {
		return nil, err
	}
	return part, nil
}

func readText(entry Entry) (string, error) {
	if entry.Size > largestSource || entry.Size < 0 {
		return "", errTooLarge
	}
	data, err := entry.Read()
	if err != nil {
		return "", err
	}
	return textfile.Decode(data)
}

func (h *HandIn) whyEmpty() error {
	switch {
	case len(h.Unread) > 0:
		return fmt.Errorf("there is no C++ in it that can be read. %s: %s", h.Unread[0].Path, h.Unread[0].Reason)
	case len(h.LeftOut) > 0:
		return fmt.Errorf("there is no C++ of your own in it. Left out: %s (%s)", h.LeftOut[0].Path, h.LeftOut[0].Reason)
	default:
		return errNoCode
	}
}

// listedSources returns the paths, in lower case, that Visual Studio's project files name.
func listedSources(entries []Entry) map[string]bool {
	type item struct {
		Include string `xml:",attr"`
	}
	listed := map[string]bool{}
	for _, entry := range entries {
		if !strings.EqualFold(path.Ext(entry.Path), ".vcxproj") {
			continue
		}
		var project struct {
			Sources []item `xml:"ItemGroup>ClCompile"`
			Headers []item `xml:"ItemGroup>ClInclude"`
		}
		// The list only chooses between files, so a damaged one counts as far as it can be read.
		text, _ := readText(entry)
		_ = xml.Unmarshal([]byte(text[max(strings.Index(text, "<Project"), 0):]), &project)
		for _, item := range slices.Concat(project.Sources, project.Headers) {
			listed[strings.ToLower(path.Join(path.Dir(entry.Path), strings.ReplaceAll(item.Include, `\`, "/")))] = true
		}
	}
	return listed
}
