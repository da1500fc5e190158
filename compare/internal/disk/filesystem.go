package disk

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tetratelabs/wazero"
	wasi "github.com/tetratelabs/wazero/experimental/sys"
	"github.com/tetratelabs/wazero/experimental/sysfs"
	"github.com/tetratelabs/wazero/sys"
)

// Mounted returns the configuration that gives a program this disk and no other files.
func (d *Disk) Mounted() wazero.FSConfig {
	return wazero.NewFSConfig().(sysfs.FSConfig).WithSysFSMount(fileSystem{disk: d}, "/")
}

// Write replaces a file's bytes, as a program would, and reports whether it could.
func (d *Disk) Write(name string, data []byte) bool {
	opened, errno := fileSystem{disk: d}.OpenFile(name, wasi.O_WRONLY|wasi.O_CREAT|wasi.O_TRUNC, 0)
	if errno == 0 {
		_, errno = opened.Write(data)
	}
	return errno == 0
}

// fileSystem is a disk as wazero wants it. It has no links.
type fileSystem struct {
	wasi.UnimplementedFS
	disk *Disk
}

const longestPath = 1024

func (f fileSystem) OpenFile(name string, flags wasi.Oflag, _ fs.FileMode) (wasi.File, wasi.Errno) {
	found, writes := f.disk.nodes[key(name)], flags&(wasi.O_WRONLY|wasi.O_RDWR) != 0
	opened, errno := f.open(name, found, flags, writes)
	if f.disk.OnOpen != nil && (found == nil || !found.isFolder) {
		attempt := Attempt{Path: Clean(name), Writes: writes, Found: errno == 0}
		if found != nil {
			attempt.Size = found.size()
		}
		f.disk.OnOpen(attempt)
	}
	return opened, errno
}

func (f fileSystem) open(name string, found *node, flags wasi.Oflag, writes bool) (wasi.File, wasi.Errno) {
	switch {
	case found == nil && flags&wasi.O_CREAT != 0:
		created, errno := f.create(name, false)
		return &file{disk: f.disk, node: created, writes: writes, appends: flags&wasi.O_APPEND != 0}, errno
	case found == nil:
		return nil, wasi.ENOENT
	case flags&wasi.O_EXCL != 0:
		return nil, wasi.EEXIST
	case found.isFolder && writes:
		return nil, wasi.EISDIR
	case found.isFolder:
		return &folder{node: found, all: f.children(found)}, 0
	case flags&wasi.O_DIRECTORY != 0:
		return nil, wasi.ENOTDIR
	case writes:
		return f.openToWrite(found, flags)
	default:
		return f.openToRead(found)
	}
}

func (f fileSystem) create(name string, isFolder bool) (*node, wasi.Errno) {
	name = Clean(name)
	if errno := f.checkNewName(name); errno != 0 {
		return nil, errno
	}
	if !f.disk.reserve(0, 1) {
		return nil, wasi.EIO
	}
	return f.disk.put(&node{path: name, isFolder: isFolder, isText: f.disk.TextMode}), 0
}

func (f fileSystem) checkNewName(name string) wasi.Errno {
	if parent := f.disk.nodes[key(path.Dir(name))]; parent == nil || !parent.isFolder {
		return wasi.ENOENT
	} else if len(name) > longestPath {
		return wasi.ENAMETOOLONG
	}
	return 0
}

func (f fileSystem) openToRead(found *node) (wasi.File, wasi.Errno) {
	if found.original == nil && found.isText == f.disk.TextMode {
		return &file{disk: f.disk, node: found}, 0 // so that it sees what is written later
	}
	data, err := found.contents(f.disk.TextMode)
	if err != nil {
		return nil, wasi.EIO
	}
	return &file{disk: f.disk, node: &node{number: found.number, data: data}}, 0
}

func (f fileSystem) openToWrite(found *node, flags wasi.Oflag) (wasi.File, wasi.Errno) {
	var data []byte
	var err error
	if flags&wasi.O_TRUNC == 0 {
		data, err = found.contents(f.disk.TextMode)
	}
	newFiles := 0
	if found.original != nil {
		newFiles = 1
	}
	if err != nil || !f.disk.reserve(len(data)-len(found.data), newFiles) {
		return nil, wasi.EIO
	}
	if found.original != nil { // which other disks share
		found, data = f.disk.put(&node{path: found.path}), bytes.Clone(data)
	}
	found.data, found.isText = data, f.disk.TextMode
	return &file{disk: f.disk, node: found, writes: true, appends: flags&wasi.O_APPEND != 0}, 0
}

func (f fileSystem) children(parent *node) (entries []wasi.Dirent) {
	for _, child := range f.disk.nodes {
		if child != parent && strings.EqualFold(path.Dir(child.path), parent.path) {
			entry := wasi.Dirent{Ino: child.number, Name: path.Base(child.path)}
			if child.isFolder {
				entry.Type = fs.ModeDir
			}
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b wasi.Dirent) int { return strings.Compare(key(a.Name), key(b.Name)) })
	return entries
}

func (n *node) stat() sys.Stat_t {
	status := sys.Stat_t{Dev: 1, Ino: n.number, Mode: 0o777, Nlink: 1, Size: int64(n.size())}
	if n.isFolder {
		status.Mode |= fs.ModeDir
	}
	return status
}

func (f fileSystem) Stat(name string) (sys.Stat_t, wasi.Errno) {
	if found := f.disk.nodes[key(name)]; found != nil {
		return found.stat(), 0
	}
	return sys.Stat_t{}, wasi.ENOENT
}

func (f fileSystem) Lstat(name string) (sys.Stat_t, wasi.Errno) { return f.Stat(name) }

func (f fileSystem) Readlink(string) (string, wasi.Errno) { return "", wasi.EINVAL }

func (f fileSystem) Mkdir(name string, _ fs.FileMode) wasi.Errno {
	if f.disk.nodes[key(name)] != nil {
		return wasi.EEXIST
	}
	_, errno := f.create(name, true)
	return errno
}

// Rename moves only files.
func (f fileSystem) Rename(from, to string) wasi.Errno {
	found, replaced := f.disk.nodes[key(from)], f.disk.nodes[key(to)]
	switch errno := f.checkNewName(Clean(to)); {
	case found == nil:
		return wasi.ENOENT
	case errno != 0 || found == replaced:
		return errno
	case found.isFolder || replaced != nil && replaced.isFolder:
		return wasi.EISDIR
	}
	moved := *found
	moved.path = Clean(to)
	_ = f.Unlink(to) // there may be no file to replace
	delete(f.disk.nodes, key(from))
	f.disk.nodes[key(to)] = &moved
	return 0
}

func (f fileSystem) Unlink(name string) wasi.Errno {
	found := f.disk.nodes[key(name)]
	switch {
	case found == nil:
		return wasi.ENOENT
	case found.isFolder:
		return wasi.EISDIR
	case found.original == nil:
		f.disk.reserve(-len(found.data), -1)
		found.data = nil // a handle that is still open must not keep what is no longer counted
	}
	delete(f.disk.nodes, key(name))
	return 0
}

func (f fileSystem) Rmdir(name string) wasi.Errno {
	switch found := f.disk.nodes[key(name)]; {
	case found == nil:
		return wasi.ENOENT
	case !found.isFolder:
		return wasi.ENOTDIR
	case found.path == "." || len(f.children(found)) > 0:
		return wasi.ENOTEMPTY
	}
	delete(f.disk.nodes, key(name))
	return 0
}
