// Package disk is a file system in memory for a WebAssembly program. It behaves as one on Windows
// does: letter case does not count, a backslash parts folders, and text files have CRLF line ends.
package disk

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Limits on what a program may add to a disk.
type Limits struct {
	Bytes int
	Files int
}

// Disk is not safe for concurrent use, but its clones are independent of it.
type Disk struct {
	// TextMode makes the files that are opened from now on translate their line ends.
	TextMode bool
	// OnOpen, if set, is told of each attempt to open a file, and of the file's size.
	OnOpen func(attempt Attempt)

	limits     Limits
	nodes      map[string]*node // by key
	lastNumber uint64
	used       Limits
	isFull     bool
}

// Attempt is one try at opening a file.
type Attempt struct {
	Path   string
	Writes bool
	Found  bool
	Size   int
}

// node is a file or a folder.
type node struct {
	path     string
	number   uint64
	isFolder bool
	original func() ([]byte, error) // nil once the file has been written
	data     []byte
	isText   bool // data has LF where the file has CRLF
}

// New returns an empty disk.
func New(limits Limits) *Disk {
	disk := &Disk{limits: limits, nodes: map[string]*node{}}
	disk.put(&node{path: ".", isFolder: true})
	return disk
}

var drive = regexp.MustCompile(`^(?:.*/)?([A-Za-z]):(?:/|$)`)

// Clean returns a path as the disk names it. The drive C: is the folder "C" at the top,
// also where a program has put its working directory in front of it.
func Clean(name string) string {
	name = drive.ReplaceAllString(strings.ReplaceAll(name, `\`, "/"), "$1/")
	return path.Clean("./" + path.Clean("/"+name))
}

func key(name string) string { return strings.ToLower(Clean(name)) }

func (d *Disk) put(added *node) *node {
	d.lastNumber++
	added.number = d.lastNumber
	d.nodes[key(added.path)] = added
	return added
}

// AddFolder makes a folder, and those around it.
func (d *Disk) AddFolder(name string) {
	name = Clean(name)
	if d.nodes[key(name)] == nil {
		d.AddFolder(path.Dir(name))
		d.put(&node{path: name, isFolder: true})
	}
}

// Add puts a file on the disk without reading it. Read may be called often, also by clones, so it
// should keep its result, which is never changed.
func (d *Disk) Add(name string, read func() ([]byte, error)) {
	d.AddFolder(path.Dir(Clean(name)))
	d.put(&node{path: Clean(name), original: read})
}

// AddData is [Disk.Add] for contents that are at hand.
func (d *Disk) AddData(name string, data []byte) {
	d.Add(name, func() ([]byte, error) { return data, nil })
}

// Clone returns a disk with the same files.
func (d *Disk) Clone() *Disk {
	clone := &Disk{limits: d.limits, nodes: maps.Clone(d.nodes), lastNumber: d.lastNumber, used: d.used}
	for name, file := range d.nodes {
		if file.original == nil && !file.isFolder {
			copied := *file
			copied.data = bytes.Clone(file.data)
			clone.nodes[name] = &copied
		}
	}
	return clone
}

// IsFull reports whether a program has tried to pass the limits.
func (d *Disk) IsFull() bool { return d.isFull }

// Paths returns the path of every file, in order.
func (d *Disk) Paths() (paths []string) {
	for _, file := range d.nodes {
		if !file.isFolder {
			paths = append(paths, file.path)
		}
	}
	slices.Sort(paths)
	return paths
}

// Read returns a file's bytes, which the caller must not change.
func (d *Disk) Read(name string) ([]byte, bool) {
	file := d.nodes[key(name)]
	if file == nil || file.isFolder {
		return nil, false
	}
	data, err := file.contents(false)
	return data, err == nil
}

// Written returns the bytes of each file that a program has opened for writing, by its path.
func (d *Disk) Written() map[string][]byte {
	written := map[string][]byte{}
	for _, file := range d.nodes {
		if file.original == nil && !file.isFolder {
			data, _ := file.contents(false) // only an original can fail
			written[file.path] = bytes.Clone(data)
		}
	}
	return written
}

// contents returns the file as a program reads it in text mode, or in binary mode.
func (n *node) contents(asText bool) (data []byte, err error) {
	data = n.data
	if n.original != nil {
		data, err = n.original()
	}
	switch {
	case asText && !n.isText:
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	case !asText && n.isText:
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	return data, err
}

func (n *node) size() int {
	data, _ := n.contents(n.isText) // a file that cannot be read fails when it is opened
	return len(data)
}

// reserve counts bytes and files against the limits, and returns false if they do not fit. They may be negative.
func (d *Disk) reserve(bytes, files int) bool {
	if d.used.Bytes+bytes > d.limits.Bytes || d.used.Files+files > d.limits.Files {
		d.isFull = true
		return false
	}
	d.used.Bytes, d.used.Files = d.used.Bytes+bytes, d.used.Files+files
	return true
}
