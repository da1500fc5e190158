package storage

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
)

// ErrNoFolder is the reason that nothing is kept when there is no data folder.
var ErrNoFolder = errors.New("there is no home folder to keep files in (use -data)")

// DefaultFolder returns where the system's convention puts a program's data,
// or "" if the user has no home folder.
func DefaultFolder(program string) string {
	base, err := dataHome()
	if err != nil {
		return ""
	}
	return filepath.Join(base, program)
}

func dataHome() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // AppData and Application Support hold data too
	}
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return base, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// In returns the path of a file in the data folder, or "" if there is no folder.
func In(folder, name string) string {
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, name)
}
