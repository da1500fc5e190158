// Package storage reads and replaces small files so that nothing is lost: not
// to a crash, a full disk, or a second copy of the program.
package storage

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// MiB is the unit of the size limits.
const MiB = 1 << 20

const (
	fileMode   = 0o644
	folderMode = 0o755
	ownerWrite = 0o200
)

// ErrTooLarge is the cause when a file is over its size limit.
var ErrTooLarge = errors.New("the file is too large")

// Read returns the contents of a file of at most limit bytes. A missing file
// is an error that matches fs.ErrNotExist.
func Read(path string, limit int64) ([]byte, error) {
	data, err := read(path, limit+1)
	if int64(len(data)) > limit {
		data, err = nil, fmt.Errorf("%w (over %d MiB)", ErrTooLarge, limit/MiB)
	}
	return data, failure("read", path, err)
}

// ReadStart returns enough of a file of any size to tell what kind it is.
func ReadStart(path string) ([]byte, error) {
	data, err := read(path, MiB)
	return data, failure("read", path, err)
}

// Same reports whether two paths lead to one file, which need not exist yet.
func Same(one, other string) bool {
	oneInfo, oneErr := os.Stat(one)
	otherInfo, otherErr := os.Stat(other)
	if oneErr == nil && otherErr == nil {
		return os.SameFile(oneInfo, otherInfo)
	}
	one, oneErr = filepath.Abs(one)
	other, otherErr = filepath.Abs(other)
	return oneErr == nil && otherErr == nil && one == other
}

func read(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, limit))
}

// Replace gives the file new contents, all at once: at any moment it is either
// the old file or the new. Hold the lock if others may write it too.
func Replace(path string, data []byte) error {
	return failure("write", path, replace(resolve(path), data))
}

func replace(path string, data []byte) error {
	if err := checkWritable(path); err != nil {
		return err
	}
	// The name is fixed, so that a kill leaves at most one such file behind,
	// and the next write takes it away.
	temporary := path + ".tmp"
	err := writeToDisk(temporary, os.O_TRUNC, data)
	if info, statErr := os.Stat(path); err == nil && statErr == nil {
		_ = os.Chmod(temporary, info.Mode().Perm()) // some file systems have no modes
	}
	if err == nil {
		err = robustio.Rename(temporary, path) // which retries while a virus scanner has the file open
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

// writeToDisk creates a file, and removes it again if it cannot be filled.
func writeToDisk(path string, flag int, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|flag, fileMode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}

// CheckWritable returns the error that [Replace] would most likely return, so
// that it can be reported before there is something to lose.
func CheckWritable(path string) error {
	target := resolve(path)
	err := checkWritable(target)
	if err == nil {
		err = cmp.Or(writeToDisk(target+".tmp", os.O_TRUNC, nil), os.Remove(target+".tmp"))
	}
	return failure("write", path, err)
}

// checkWritable refuses what a rename would happily destroy.
func checkWritable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case info.Mode()&ownerWrite == 0:
		return errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// resolve follows symbolic links, so that the file is replaced and not the link.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// failure words an error for the player, naming the path once.
func failure(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}

// Delete removes a file, if it is there. Hold its lock.
func Delete(path string) error {
	if err := checkWritable(path); err != nil {
		return failure("delete", path, err)
	}
	return failure("delete", path, robustio.RemoveAll(path))
}

// Create is [Replace] for a file whose folder may not exist yet.
func Create(path string, data []byte) error {
	if path == "" {
		return ErrNoFolder
	}
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return failure("write", path, err)
	}
	return Replace(path, data)
}
