package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

// Backup writes data to a new file beside path, and returns its name. It never
// overwrites an earlier backup.
func Backup(path string, data []byte) (string, error) {
	name := freeBackupName(path)
	return name, failure("write", name, writeToDisk(name, os.O_EXCL, data))
}

// KeepAside renames a file that cannot be used as a backup, and returns its
// new name. Hold the file's lock.
func KeepAside(path string) (string, error) {
	name := freeBackupName(path)
	return name, failure("move", path, robustio.Rename(path, name))
}

func freeBackupName(path string) string {
	for number := 1; ; number++ {
		name := fmt.Sprintf("%s.backup-%d", path, number)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// Missing reports whether err only says that the file is not there yet.
func Missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist)
}
