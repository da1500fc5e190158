package disk

import (
	"io"
	"math"

	wasi "github.com/tetratelabs/wazero/experimental/sys"
	"github.com/tetratelabs/wazero/sys"
)

// distance has a name so that go vet does not take wazero's Seek for a faulty io.Seeker.
type distance = int64

// file is an open file.
type file struct {
	wasi.UnimplementedFile
	disk            *Disk
	node            *node
	writes, appends bool
	position        int64
}

func (f *file) Ino() (sys.Inode, wasi.Errno)   { return f.node.number, 0 }
func (f *file) Stat() (sys.Stat_t, wasi.Errno) { return f.node.stat(), 0 }
func (f *file) IsAppend() bool                 { return f.appends }

func (f *file) SetAppend(appends bool) wasi.Errno {
	f.appends = appends
	return 0
}

func (f *file) Read(buffer []byte) (int, wasi.Errno) {
	count, errno := f.Pread(buffer, f.position)
	f.position += int64(count)
	return count, errno
}

func (f *file) Pread(buffer []byte, offset int64) (int, wasi.Errno) {
	if offset < 0 {
		return 0, wasi.EINVAL
	}
	return copy(buffer, f.node.data[min(offset, int64(len(f.node.data))):]), 0
}

func (f *file) Write(data []byte) (int, wasi.Errno) {
	if f.appends {
		f.position = int64(len(f.node.data))
	}
	count, errno := f.Pwrite(data, f.position)
	f.position += int64(count)
	return count, errno
}

func (f *file) Pwrite(data []byte, offset int64) (int, wasi.Errno) {
	if offset < 0 {
		return 0, wasi.EINVAL
	}
	end := min(offset, math.MaxInt32) + int64(len(data))
	if errno := f.Truncate(max(end, int64(len(f.node.data)))); errno != 0 {
		return 0, errno
	}
	return copy(f.node.data[offset:], data), 0
}

// Truncate also makes a file longer.
func (f *file) Truncate(size int64) wasi.Errno {
	growth := int(min(size, math.MaxInt32)) - len(f.node.data)
	switch {
	case !f.writes:
		return wasi.EBADF
	case size < 0:
		return wasi.EINVAL
	case !f.disk.reserve(growth, 0):
		return wasi.EIO
	case growth < 0:
		f.node.data = append([]byte(nil), f.node.data[:size]...)
	default:
		f.node.data = append(f.node.data, make([]byte, growth)...)
	}
	return 0
}

func (f *file) Seek(offset distance, whence int) (int64, wasi.Errno) {
	switch whence {
	case io.SeekCurrent:
		offset += f.position
	case io.SeekEnd:
		offset += int64(len(f.node.data))
	}
	if offset < 0 {
		return 0, wasi.EINVAL
	}
	f.position = offset
	return offset, 0
}

// folder is an open folder.
type folder struct {
	wasi.UnimplementedFile
	node *node
	all  []wasi.Dirent
	next int
}

func (f *folder) Ino() (sys.Inode, wasi.Errno)   { return f.node.number, 0 }
func (f *folder) Stat() (sys.Stat_t, wasi.Errno) { return f.node.stat(), 0 }
func (f *folder) IsDir() (bool, wasi.Errno)      { return true, 0 }

func (f *folder) Readdir(count int) ([]wasi.Dirent, wasi.Errno) {
	rest := f.all[f.next:]
	if count > 0 {
		rest = rest[:min(count, len(rest))]
	}
	f.next += len(rest)
	return rest, 0
}

func (f *folder) Seek(distance, int) (int64, wasi.Errno) {
	f.next = 0
	return 0, 0
}
