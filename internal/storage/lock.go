package storage

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockPatience = 5 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// ErrBusy is the cause when another program keeps a file locked.
var ErrBusy = errors.New("another program has locked it")

// Locked runs work while no other copy of the program can do so for the same
// path. It makes the file's folder if need be.
func Locked(path string, work func() error) error {
	if path == "" {
		return ErrNoFolder
	}
	target := resolve(path)
	if err := checkWritable(target); err != nil {
		return failure("write", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(target), folderMode); err != nil {
		return failure("write", path, err)
	}
	patience, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := lockOf(path)
	if _, err := lock.TryLockContext(patience, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return failure("write", path, ErrBusy)
	} else if err != nil {
		return failure("write", path, err)
	}
	defer func() { _ = lock.Unlock() }() // the system unlocks it on exit in any case
	return work()
}

func lockOf(path string) *flock.Flock {
	return flock.New(resolve(path)+".lock", flock.SetPermissions(fileMode))
}

// Busy reports, without waiting, whether another program has the file locked.
func Busy(path string) bool {
	if _, err := os.Stat(resolve(path) + ".lock"); path == "" || err != nil {
		return false
	}
	lock := lockOf(path)
	free, err := lock.TryLock()
	_ = lock.Unlock()
	return err == nil && !free
}

// Claim marks a file as in use until release is called or the program ends. It keeps no one from
// writing the file, only from claiming it too. Where no mark can be left, the file counts as free.
func Claim(path string) (release func(), isFree bool) {
	mark := lockOf(resolve(path) + ".open")
	_ = os.MkdirAll(filepath.Dir(mark.Path()), folderMode) // the write that needs it will say why not
	isFree, err := mark.TryLock()
	return func() { _ = mark.Unlock() }, isFree || err != nil
}
