package handin

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"missile-command/compare/internal/result"
)

// Limits on a folder or a zip. One with all of SFML and a build in it has about 2,000 files.
const (
	mostEntries   = 100_000
	deepestFolder = 40
)

var (
	errTooManyEntries = fmt.Errorf("it has more than %d files and folders: name only the game's folder", mostEntries)
	errTooDeep        = fmt.Errorf("its folders are nested more than %d deep", deepestFolder)
	errInTheCloud     = errors.New(`it seems to be in the cloud: choose "Always keep on this device" for it`)
)

// Entry is a regular file in a hand-in.
type Entry struct {
	Path string // with forward slashes; it never leads outside the hand-in
	Size int64
	Open func() (io.ReadCloser, error)
}

// Read returns the file's contents. It reads no more than Size, whatever a zip holds.
func (e Entry) Read() ([]byte, error) {
	file, err := e.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, e.Size+1))
}

// Archive is an open folder or zip. Nothing in it can be written.
type Archive struct {
	Entries []Entry
	Skipped []result.Note // links, and names that lead outside
	Unread  []result.Note // folders that could not be listed, and may hold the student's code
	io.Closer
}

// Open lists a folder or a zip.
func Open(name string) (*Archive, error) {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such folder or zip")
	case err != nil:
		return nil, err
	case info.IsDir():
		return openFolder(name)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is neither a folder nor a zip")
	default:
		return openZip(name)
	}
}

func openFolder(name string) (*Archive, error) {
	root, err := os.OpenRoot(name)
	if err != nil {
		return nil, err
	}
	archive, seen := &Archive{Closer: root}, 0
	if err := archive.addFolder(root, ".", &seen); err != nil {
		return nil, errors.Join(err, root.Close())
	}
	return archive, nil
}

// addFolder walks by itself, since package fs refuses names that are not UTF-8.
func (a *Archive) addFolder(root *os.Root, folder string, seen *int) error {
	if strings.Count(folder, "/") >= deepestFolder {
		return errTooDeep
	}
	infos, err := list(root, folder)
	if err != nil {
		notes := &a.Unread
		if slices.ContainsFunc(strings.Split(folder, "/"), hasForeignName) {
			notes = &a.Skipped
		}
		*notes = append(*notes, note(readable(folder), "it cannot be read: "+cause(err)))
	}
	*seen += len(infos)
	if *seen > mostEntries {
		return errTooManyEntries
	}
	for _, info := range infos {
		name := path.Join(folder, info.Name())
		if !info.IsDir() {
			a.add(readable(name), info, func() (io.ReadCloser, error) { return openIn(root, name, info) })
		} else if isHidden(name) {
			continue
		} else if err := a.addFolder(root, name, seen); err != nil {
			return err
		}
	}
	return nil
}

// openIn opens a file. On Windows, one that OneDrive manages is a reparse point, which a root will not follow.
func openIn(root *os.Root, name string, info fs.FileInfo) (io.ReadCloser, error) {
	if info.Mode().IsRegular() {
		return root.Open(name)
	}
	file, err := os.Open(filepath.Join(root.Name(), name))
	if err != nil {
		return nil, errInTheCloud
	}
	return file, nil
}

func list(root *os.Root, folder string) ([]fs.FileInfo, error) {
	file, err := root.Open(folder)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	infos, err := file.Readdir(mostEntries + 1)
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return strings.Compare(a.Name(), b.Name()) })
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	return infos, err
}

func (a *Archive) add(name string, info fs.FileInfo, open func() (io.ReadCloser, error)) {
	switch {
	case isHidden(name):
	case info.Mode().IsRegular(), info.Mode().Type() == fs.ModeIrregular && path.Ext(name) != "": // see openIn
		a.Entries = append(a.Entries, Entry{name, info.Size(), open})
	case IsSource(name):
		a.Unread = append(a.Unread, note(name, "a link or a special file, which is not opened"))
	default:
		a.Skipped = append(a.Skipped, note(name, "a link or a special file, which is not opened"))
	}
}

// isHidden is true of what tools keep for themselves, such as .git and .vs.
func isHidden(name string) bool {
	return strings.Contains("/"+name, "/.") || strings.Contains(name, "__MACOSX")
}

// readable returns a file's name in UTF-8. Windows' own zips have å, ä and ö in code page 850.
func readable(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	decoded, _ := charmap.CodePage850.NewDecoder().String(name) // every byte has a letter
	return decoded
}

// cause returns an error's text without the path, which the caller names.
func cause(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	return err.Error()
}
