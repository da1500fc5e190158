// Package output writes missile-compare's files. It replaces only what it wrote
// itself, and never writes inside a student's folder.
package output

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"missile-command/internal/storage"
	"missile-command/internal/textfile"
)

// UsualName is the name of the output folder, unless the user gives one.
const UsualName = "missile-compare-result"

const (
	// listFile has a line for each file that was written: its checksum, a space and its name.
	listFile   = ".missile-compare"
	fileMode   = 0o644
	folderMode = 0o755
)

// Folder is where the output goes. Nothing in it changes before the first Write.
type Folder struct {
	Path string
	Kept []string // the new names of files that someone had changed or added
	root *os.Root
	list string
}

// Choose returns the folder that the user asked for, or the usual one if wanted is empty.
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
		return nil, fmt.Errorf("%s is inside %s, which is never written to: choose another folder with -out", name, handIn)
	}
	entries, err := os.ReadDir(name)
	if err != nil && !storage.Missing(err) {
		return nil, fmt.Errorf("cannot use the folder for the output: %w", err)
	}
	if _, err := os.Stat(filepath.Join(name, listFile)); err != nil && len(entries) > 0 {
		return nil, fmt.Errorf("%s has files that missile-compare did not write: choose a new or empty folder with -out", name)
	}
	return &Folder{Path: name}, nil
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

// Write stores a file under a name with forward slashes. The first call removes the earlier output.
func (f *Folder) Write(name string, data []byte) error {
	if f.root == nil {
		if err := f.open(); err != nil {
			return err
		}
	}
	if _, err := f.root.Lstat(name); err == nil {
		if stem, isDraft := strings.CutSuffix(name, ".docx"); isDraft { // it is meant to be edited, and keeps its name
			return f.Write(stem+"-new.docx", data)
		}
		kept, err := storage.KeepAside(filepath.Join(f.Path, name))
		f.Kept = append(f.Kept, kept)
		if err != nil {
			return err
		}
	}
	f.list += checksum(data) + " " + name + "\n"
	return errors.Join(f.root.WriteFile(listFile, []byte(f.list), fileMode), f.root.MkdirAll(path.Dir(name), folderMode), f.root.WriteFile(name, data, fileMode))
}

func (f *Folder) open() (err error) {
	if err := os.MkdirAll(f.Path, folderMode); err != nil {
		return err
	}
	if f.root, err = os.OpenRoot(f.Path); err != nil {
		return err
	}
	earlier, err := f.root.ReadFile(listFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, line := range textfile.Lines(string(earlier)) {
		sum, name, _ := strings.Cut(line, " ")
		if err := f.removeIfUnchanged(name, sum); err != nil {
			return err
		}
	}
	return nil
}

// removeIfUnchanged reads through the root, which shows that the file lies inside. The root's own Remove fails under Wine.
func (f *Folder) removeIfUnchanged(name, sum string) error {
	local, badName := filepath.Localize(name)
	data, unread := f.root.ReadFile(name)
	if isOurs := badName == nil && unread == nil && checksum(data) == sum; !isOurs {
		return nil
	}
	err := os.Remove(filepath.Join(f.Path, local))
	if folder := filepath.Dir(local); folder != "." {
		_ = os.Remove(filepath.Join(f.Path, folder)) // only goes if it is empty
	}
	return err
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Close releases the folder.
func (f *Folder) Close() error {
	if f.root == nil {
		return nil
	}
	return f.root.Close()
}
