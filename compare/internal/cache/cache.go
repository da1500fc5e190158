// Package cache keeps what takes long to prepare, such as the unpacked compiler, in the user's own cache folder.
//
// An entry is a folder that is filled once and never changed. It counts only when its list of files
// has been written and is still true. So copies of the program need no lock, and never wait for each other.
package cache

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"missile-command/internal/storage"
)

const (
	listName = "complete.txt"
	// An entry that has not been used for so long is of an older release, or was never finished.
	longestUnused = 60 * 24 * time.Hour
)

// Progress is told when a slow task begins. The function that it returns is called when the task has ended.
type Progress func(task string) (done func())

// Cache is safe for concurrent use.
type Cache struct {
	folder   string // "" if the user has no cache folder
	progress Progress

	mutex     sync.Mutex
	found     map[string]string // the entries that have been checked, by name
	temporary []string          // those that could not be kept
}

// Open returns the cache. It touches no file yet.
func Open(progress Progress) *Cache {
	cache := &Cache{progress: progress, found: map[string]string{}}
	if folder, err := os.UserCacheDir(); err == nil {
		cache.folder = filepath.Join(folder, "missile-compare", "compiler")
	}
	return cache
}

// Entry says what a folder in the cache holds, and how to make it.
type Entry struct {
	Name string // it must change whenever the contents would
	Task string // for the user, such as "Unpacking the compiler"
	Fill func(folder string) error
}

// Get returns the folder of an entry, which it fills first if there is no whole one. Fill must not call Get.
// If the cache cannot be written, the folder is a temporary one that lasts until [Cache.Close].
func (c *Cache) Get(entry Entry) (string, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	folder, known := c.found[entry.Name]
	if !known {
		folder, known = c.find(entry.Name)
	}
	if !known {
		defer c.progress(entry.Task)()
		var err error
		if folder, err = c.create(entry); err != nil {
			return "", err
		}
	}
	c.found[entry.Name] = folder
	return folder, nil
}

// Close deletes the entries that could not be kept.
func (c *Cache) Close() {
	for _, folder := range c.temporary {
		_ = os.RemoveAll(folder) // it is in the folder for temporary files
	}
}

// find returns a whole entry, and deletes any that is damaged.
func (c *Cache) find(name string) (string, bool) {
	candidates, _ := os.ReadDir(c.folder) // with no folder there are no entries
	for _, candidate := range candidates {
		folder := filepath.Join(c.folder, candidate.Name())
		stored, err := os.ReadFile(filepath.Join(folder, listName))
		if !strings.HasPrefix(candidate.Name(), name+".") || err != nil {
			continue // another copy may still be filling it
		}
		if files, err := listFiles(folder); err == nil && files == string(stored) {
			_ = os.Chtimes(folder, time.Time{}, time.Now())
			return folder, true
		}
		_ = os.RemoveAll(folder)
	}
	return "", false
}

func (c *Cache) create(entry Entry) (string, error) {
	if c.folder != "" && os.MkdirAll(c.folder, 0o700) == nil {
		c.removeUnused()
		folder, err := fill(c.folder, entry)
		if _, isAboutFiles := errors.AsType[*fs.PathError](err); !isAboutFiles {
			return folder, err
		}
	}
	folder, err := fill(os.TempDir(), entry)
	if err == nil {
		c.temporary = append(c.temporary, folder)
	}
	return folder, err
}

func fill(parent string, entry Entry) (string, error) {
	folder, err := os.MkdirTemp(parent, entry.Name+".")
	if err != nil {
		return "", err
	}
	if err = entry.Fill(folder); err == nil {
		err = markWhole(folder)
	}
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(folder))
	}
	return folder, nil
}

func markWhole(folder string) error {
	files, err := listFiles(folder)
	if err != nil {
		return err
	}
	return storage.Replace(filepath.Join(folder, listName), []byte(files))
}

// listFiles returns a line with the size and the name of each file in an entry.
func listFiles(folder string) (string, error) {
	var lines strings.Builder
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() || name == listName {
			return err
		}
		info, err := file.Info()
		if err == nil {
			fmt.Fprintln(&lines, info.Size(), name)
		}
		return err
	})
	return lines.String(), err
}

func (c *Cache) removeUnused() {
	entries, _ := os.ReadDir(c.folder)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > longestUnused {
			_ = os.RemoveAll(filepath.Join(c.folder, entry.Name()))
		}
	}
}
