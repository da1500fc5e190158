package handin

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// This file lists a folder on the disk.

var errInTheCloud = errors.New(`it seems to be in the cloud: choose "Always keep on this device" for it`)

func openFolder(name string) (*Archive, error) {
	root, err := os.OpenRoot(name)
	if err != nil {
		return nil, err
	}
	archive, seen := &Archive{closers: []io.Closer{root}}, 0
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
		if isCache(folder+"/") || slices.ContainsFunc(strings.Split(folder, "/"), hasForeignName) {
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
		} else if isHidden(name) && !isCache(name+"/") {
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
