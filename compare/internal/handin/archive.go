package handin

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"missile-command/compare/internal/result"
)

// Limits on a hand-in, with all the archives in it. One with all of SFML and a build in it has about 2,000 files.
const (
	mostEntries   = 100_000
	deepestFolder = 40
)

var (
	errTooManyEntries = fmt.Errorf("it has more than %d files and folders: name only the game's folder", mostEntries)
	errTooDeep        = fmt.Errorf("its folders are nested more than %d deep", deepestFolder)

	driveLetter = regexp.MustCompile(`^[A-Za-z]:/`)
)

// Entry is a regular file in a hand-in.
type Entry struct {
	Path string // with forward slashes; it never leads outside the hand-in
	Size int64
	Open func() (io.ReadCloser, error)

	Modified time.Time
	Upload   int64 // higher for a file that was uploaded later, and 0 if that is not known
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

// Archive is an open folder, zip, 7z, rar or tar. Nothing in it can be written.
type Archive struct {
	Entries []Entry
	Caches  []Entry       // what Visual Studio keeps in .vs, which is only counted
	Folders []string      // those that a packed archive names, which may be empty
	Skipped []result.Note // links, names that lead outside, and archives that are not used
	Unread  []result.Note // folders that could not be listed, and may hold the student's code
	Earlier []result.Note // uploads that a later one replaces

	closers  []io.Closer
	unpacked int64 // the bytes that it keeps in temporary files
}

// Open lists one hand-in, and the archives inside it.
func Open(name string) (*Archive, error) {
	archive, err := List(name)
	if err != nil {
		return nil, err
	}
	if err := archive.Unpack(); err != nil {
		return nil, errors.Join(err, archive.Close())
	}
	return archive, nil
}

// List lists a folder or an archive, which may be a whole class. It opens no archive inside.
func List(name string) (*Archive, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return openFolder(name)
	}
	file, err := File(name)
	if err != nil {
		return nil, err
	}
	return file.List()
}

// File returns a file on the disk, with its last name for a path.
func File(name string) (Entry, error) {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Entry{}, errors.New("there is no such folder or archive")
	case err != nil:
		return Entry{}, err
	case info.Mode().Type()&^fs.ModeIrregular != 0: // see openIn
		return Entry{}, errors.New("it is neither a folder nor an archive")
	}
	open := func() (io.ReadCloser, error) { return os.Open(name) }
	return Entry{Path: readable(info.Name()), Size: info.Size(), Open: open, Modified: info.ModTime()}, nil
}

// Close releases the archive's files, and deletes the temporary ones.
func (a *Archive) Close() (err error) {
	for _, closer := range slices.Backward(a.closers) {
		err = errors.Join(err, closer.Close())
	}
	a.closers = nil
	return err
}

// Include puts another archive's files in a folder of this one, which will close it.
func (a *Archive) Include(folder string, other *Archive) {
	for _, entry := range other.Entries {
		entry.Path = path.Join(folder, entry.Path)
		a.Entries = append(a.Entries, entry)
	}
	a.Caches = append(a.Caches, other.Caches...)
	moved := func(notes []result.Note) (all []result.Note) {
		for _, old := range notes {
			all = append(all, note(strings.TrimPrefix(folder+"/"+old.Path, "./"), old.Reason))
		}
		return all
	}
	a.Skipped, a.Unread = append(a.Skipped, moved(other.Skipped)...), append(a.Unread, moved(other.Unread)...)
	a.Earlier, a.closers = append(a.Earlier, moved(other.Earlier)...), append(a.closers, other)
}

// Split returns the files at the top of an archive, and what each folder there holds.
// They can be read until the archive is closed.
func (a *Archive) Split() (files []Entry, folders map[string]*Archive) {
	folders = map[string]*Archive{}
	locate := func(name string) (folder *Archive, rest string) {
		top, rest, isInside := strings.Cut(name, "/")
		if !isInside || !fs.ValidPath(top) || driveLetter.MatchString(name) {
			return &Archive{}, ""
		}
		if folders[top] == nil {
			folders[top] = &Archive{}
		}
		return folders[top], rest
	}
	for _, entry := range a.Entries {
		if folder, rest := locate(entry.Path); rest == "" {
			files = append(files, entry)
		} else {
			entry.Path = rest
			folder.Entries = append(folder.Entries, entry)
		}
	}
	for _, cache := range a.Caches {
		folder, rest := locate(cache.Path)
		folder.Caches = append(folder.Caches, Entry{Path: rest, Size: cache.Size})
	}
	for _, name := range a.Folders {
		if folder, rest := locate(name + "/"); rest != "" {
			folder.Folders = append(folder.Folders, path.Clean(rest))
		}
	}
	for _, skipped := range a.Skipped {
		folder, rest := locate(skipped.Path)
		folder.Skipped = append(folder.Skipped, note(rest, skipped.Reason))
	}
	for _, unread := range a.Unread {
		folder, rest := locate(unread.Path)
		folder.Unread = append(folder.Unread, note(rest, unread.Reason))
	}
	return files, folders
}

func (a *Archive) add(name string, info fs.FileInfo, open func() (io.ReadCloser, error)) {
	switch {
	case isCache(name):
		a.Caches = append(a.Caches, Entry{Path: name, Size: info.Size()})
	case isHidden(name):
	case info.Mode().IsRegular(), info.Mode().Type() == fs.ModeIrregular && path.Ext(name) != "": // see openIn
		a.Entries = append(a.Entries, Entry{Path: name, Size: info.Size(), Open: open, Modified: info.ModTime()})
	case IsSource(name):
		a.Unread = append(a.Unread, note(name, "a link or a special file, which is not opened"))
	default:
		a.Skipped = append(a.Skipped, note(name, "a link or a special file, which is not opened"))
	}
}

// addPacked adds a file or folder under the name that an archive gives it, unless that leads outside.
func (a *Archive) addPacked(stored string, info fs.FileInfo, open func() (io.ReadCloser, error)) {
	name := cleaned(stored)
	if !fs.ValidPath(name) || driveLetter.MatchString(name) {
		a.Skipped = append(a.Skipped, note(name, "its name leads outside the archive"))
		return
	}
	name = strings.ReplaceAll(name, ":", "_") // a Mac stores a slash so, but no file on Windows can have it
	if !info.IsDir() && !strings.HasSuffix(stored, `\`) {
		a.add(name, info, open)
	} else if !isHidden(name) {
		a.Folders = append(a.Folders, name)
	}
}

func cleaned(stored string) string { return path.Clean(strings.ReplaceAll(readable(stored), `\`, "/")) }

func (a *Archive) sort() {
	slices.SortStableFunc(a.Entries, func(a, b Entry) int { return strings.Compare(a.Path, b.Path) })
}

// isHidden is true of what tools keep for themselves, such as .git and .vs.
func isHidden(name string) bool {
	return strings.Contains("/"+name, "/.") || strings.Contains(name, "__MACOSX")
}

func isCache(name string) bool { return strings.Contains("/"+name, "/.vs/") }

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
