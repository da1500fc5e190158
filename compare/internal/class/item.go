package class

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/output"
)

// item is a file or a folder, on the disk or in an archive. A folder on the disk is listed only when it is
// needed, so that the limits hold for each student, and one who is over them stops no other.
type item struct {
	name     string
	isFolder bool

	path   string          // of a folder on the disk
	listed *handin.Archive // a folder in an archive
	file   handin.Entry
	err    error // why a file cannot be used
}

func onDisk(path string) item {
	name := path
	if absolute, err := filepath.Abs(path); err == nil {
		name = absolute
	}
	found := item{name: strings.ToValidUTF8(filepath.Base(name), "?")}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		found.isFolder, found.path = true, path
	} else {
		found.file, found.err = handin.File(path)
	}
	return found
}

// isContainer is true of folders and archives.
func (i item) isContainer() bool { return i.isFolder || handin.IsPacked(i.name) }

func (i item) mayHoldCode() bool { return i.isContainer() || handin.IsSource(i.name) }

// list returns what a folder or an archive holds. The caller closes it.
func (i item) list() (*handin.Archive, error) {
	switch {
	case i.err != nil:
		return nil, i.err
	case i.listed != nil:
		copied := &handin.Archive{}
		copied.Include(".", i.listed)
		return copied, nil
	case i.isFolder:
		return handin.List(i.path)
	default:
		return i.file.List()
	}
}

// children returns what is at the top of a folder or an archive, by name. It can be read until c is closed.
func (c *Class) children(parent item) (children []item, err error) {
	if parent.path != "" {
		children, err = childrenOnDisk(parent.path)
	} else {
		children, err = c.childrenInArchive(parent)
	}
	slices.SortFunc(children, func(a, b item) int { return strings.Compare(a.name, b.name) })
	return slices.DeleteFunc(children, func(child item) bool { return child.name == output.UsualName }), err
}

func childrenOnDisk(folder string) (children []item, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."), entry.Name() == "__MACOSX", output.IsOurs(path):
		case entry.Type()&os.ModeSymlink != 0:
			link := onDisk(path)
			children = append(children, item{name: link.name, isFolder: link.isFolder, err: errLink})
		default:
			children = append(children, onDisk(path))
		}
	}
	return children, err
}

var errLink = errors.New("it is a link, which is not followed")

func (c *Class) childrenInArchive(parent item) (children []item, err error) {
	archive := parent.listed
	if archive == nil {
		if archive, err = parent.list(); err != nil {
			return nil, err
		}
		c.open = append(c.open, archive)
	}
	files, folders := archive.Split()
	for _, file := range files {
		children = append(children, item{name: file.Path, file: file})
	}
	for name := range maps.Keys(folders) {
		children = append(children, item{name: name, isFolder: true, listed: folders[name]})
	}
	return children, nil
}
