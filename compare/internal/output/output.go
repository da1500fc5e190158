// Package output writes missile-compare's files. It replaces only what it wrote itself, each file all at once,
// and never writes inside a student's folder.
package output

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"missile-command/internal/storage"
	"missile-command/internal/textfile"
)

const (
	// listFile has a line for each file that was written: its checksum, a space and its name. A line is added
	// before the file is, so after a run that was stopped a name may have several.
	listFile       = ".missile-compare"
	lockFile       = ".missile-compare.lock"
	unfinishedFile = ".missile-compare.new"

	fileMode   = 0o644
	folderMode = 0o755
)

// Folder is where the output goes. One run at a time can have it. It is safe for concurrent use,
// and its files have names with forward slashes.
type Folder struct {
	Path string

	root  *os.Root
	lock  *flock.Flock
	isNew bool

	mutex   sync.Mutex
	sums    map[string][]string // what each file may hold, if it is as we wrote it
	current map[string]bool     // the files that belong to this run
	backups []string
}

func open(name string, isNew bool) (_ *Folder, err error) {
	f := &Folder{Path: name, isNew: isNew, sums: map[string][]string{}, current: map[string]bool{}}
	if err := os.MkdirAll(name, folderMode); err != nil {
		return nil, fmt.Errorf("cannot use the folder for the output: %w", err)
	}
	if f.root, err = os.OpenRoot(name); err != nil {
		return nil, err
	}
	if err := f.claim(); err != nil {
		return nil, errors.Join(err, f.root.Close())
	}
	return f, nil
}

func (f *Folder) claim() error {
	if err := f.addToList(""); err != nil {
		return fmt.Errorf("cannot use the folder for the output: %w", err)
	}
	f.lock = flock.New(filepath.Join(f.Path, lockFile))
	if isFree, err := f.lock.TryLock(); !isFree && err == nil { // some network drives have no locks
		return fmt.Errorf("another run is using %s: wait for it, or choose another folder with -out", f.Path)
	}
	list, err := f.root.ReadFile(listFile)
	if err != nil {
		return errors.Join(err, f.lock.Close())
	}
	for _, line := range textfile.Lines(string(list)) {
		if sum, name, isWhole := strings.Cut(line, " "); isWhole {
			f.sums[name] = append(f.sums[name], sum)
		}
	}
	return nil
}

func (f *Folder) addToList(line string) error {
	list, err := f.root.OpenFile(listFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, fileMode)
	if err != nil {
		return err
	}
	_, err = list.WriteString(line)
	return errors.Join(err, list.Close())
}

// Names returns the files that this and earlier runs wrote. Some may be gone.
func (f *Folder) Names() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Sorted(maps.Keys(f.sums))
}

// Backups returns the new names of the files that someone had changed or added, and that were in the way.
func (f *Folder) Backups() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.backups)
}

// Read returns a file's contents.
func (f *Folder) Read(name string) ([]byte, error) { return f.root.ReadFile(name) }

// Has reports whether there is anything of that name.
func (f *Folder) Has(name string) bool {
	_, err := f.root.Lstat(name)
	return err == nil
}

// IsEdited reports whether a file is there, and is not as we wrote it.
func (f *Folder) IsEdited(name string) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.Has(name) && !f.isUnchanged(name)
}

// isUnchanged reads through the root, which shows that the file lies inside.
func (f *Folder) isUnchanged(name string) bool {
	data, err := f.root.ReadFile(name)
	return err == nil && slices.Contains(f.sums[name], checksum(data))
}

// Keep makes files of an earlier run part of this one.
func (f *Folder) Keep(names ...string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, name := range names {
		f.current[name] = true
	}
}

// Write stores a file. One of that name that someone has edited becomes a backup.
func (f *Folder) Write(name string, data []byte) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err := f.root.MkdirAll(path.Dir(name), folderMode); err != nil { // it fails if a link leads outside
		return err
	}
	if f.Has(name) && !f.isUnchanged(name) {
		backup, err := storage.KeepAside(filepath.Join(f.Path, name))
		if err != nil {
			return err
		}
		f.backups = append(f.backups, backup)
	}
	sum := checksum(data)
	if err := f.addToList(sum + " " + name + "\n"); err != nil {
		return err
	}
	if err := f.root.WriteFile(unfinishedFile, data, fileMode); err != nil {
		return err
	}
	if err := robustio.Rename(filepath.Join(f.Path, unfinishedFile), filepath.Join(f.Path, name)); err != nil {
		return err
	}
	f.sums[name], f.current[name] = []string{sum}, true
	return nil
}

// FreeName is for a file that is meant to be edited. Once it has been, it keeps its name, and the next
// one gets "-new" before its ending.
func (f *Folder) FreeName(name string) string {
	for ending := path.Ext(name); f.IsEdited(name); {
		name = strings.TrimSuffix(name, ending) + "-new" + ending
	}
	return name
}

// Update replaces an edited file with one that has the edits too. It goes on counting as edited, so no run removes it.
func (f *Folder) Update(name string, data []byte) error {
	return storage.Replace(filepath.Join(f.Path, name), data)
}

// Finish removes what earlier runs wrote and this one has no use for, unless someone has edited it.
func (f *Folder) Finish() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var list strings.Builder
	for _, name := range slices.Sorted(maps.Keys(f.sums)) {
		if f.current[name] || !f.removeIfUnchanged(name) {
			for _, sum := range f.sums[name] {
				fmt.Fprintln(&list, sum, name)
			}
		}
	}
	return storage.Replace(filepath.Join(f.Path, listFile), []byte(list.String()))
}

// removeIfUnchanged returns false if a file of ours is still there, as when Windows has it open.
// The root's own Remove fails under Wine.
func (f *Folder) removeIfUnchanged(name string) bool {
	local, err := filepath.Localize(name)
	if err != nil || !f.isUnchanged(name) {
		return true
	}
	err = os.Remove(filepath.Join(f.Path, local))
	if folder := filepath.Dir(local); folder != "." {
		_ = os.Remove(filepath.Join(f.Path, folder)) // only goes if it is empty
	}
	return err == nil
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Close lets another run have the folder. A new one that was never written to is removed.
func (f *Folder) Close() error {
	err := errors.Join(f.root.Close(), f.lock.Close())
	if f.isNew && len(f.sums) == 0 {
		for _, name := range []string{lockFile, listFile, "."} {
			_ = os.Remove(filepath.Join(f.Path, name)) // an empty folder does no harm
		}
	}
	return err
}
