package output

import (
	"fmt"
	"os"
	"path/filepath"

	"missile-command/internal/storage"
)

// UsualName is the name of the output folder, unless the user gives one.
const UsualName = "missile-compare-result"

// Choose opens the folder that the user asked for, or the usual one if wanted is empty.
func Choose(wanted string, handIns []string) (*Folder, error) {
	name, err := filepath.Abs(wanted)
	if wanted == "" {
		name = filepath.Join(name, UsualName)
		if cache, errCache := os.UserCacheDir(); errCache == nil && holder(name, handIns) != "" {
			name = filepath.Join(cache, UsualName)
		}
	}
	if err != nil {
		return nil, err
	}
	if handIn := holder(name, handIns); handIn != "" {
		const format = "%s is inside %s, which is never written to: choose another folder with -out"
		return nil, fmt.Errorf(format, name, handIn)
	}
	entries, err := os.ReadDir(name)
	if err != nil && !storage.Missing(err) {
		return nil, fmt.Errorf("cannot use the folder for the output: %w", err)
	}
	if len(entries) > 0 && !IsOurs(name) {
		const format = "%s has files that missile-compare did not write: choose a new or empty folder with -out"
		return nil, fmt.Errorf(format, name)
	}
	return open(name, storage.Missing(err))
}

// IsOurs reports whether missile-compare has used a folder for its output.
func IsOurs(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, listFile))
	return err == nil
}

// holder returns the hand-in that a folder is, or lies inside, or "".
func holder(folder string, handIns []string) string {
	for ; ; folder = filepath.Dir(folder) {
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			folder = resolved
		}
		for _, handIn := range handIns {
			if storage.Same(folder, handIn) {
				return handIn
			}
		}
		if folder == filepath.Dir(folder) {
			return ""
		}
	}
}
