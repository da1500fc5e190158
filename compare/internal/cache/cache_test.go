package cache

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// fills opens the cache as a new run of the program would, and reports whether the entry had to be made.
func fills(t *testing.T) (file string, wasFilled bool) {
	store := Open(func(string) func() { return func() {} })
	t.Cleanup(store.Close)
	folder, err := store.Get(Entry{Name: "entry", Fill: func(folder string) error {
		wasFilled = true
		return os.WriteFile(filepath.Join(folder, "file"), []byte("whole"), 0o600)
	}})
	file = filepath.Join(folder, "file")
	if data, _ := os.ReadFile(file); err != nil || string(data) != "whole" {
		t.Fatalf("the entry has %q (%v)", data, err)
	}
	return file, wasFilled
}

func keepIn(t *testing.T, folder string) {
	for _, variable := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(variable, folder)
	}
}

func TestAnEntryIsMadeOnceAndAgainOnlyIfItIsDamaged(t *testing.T) {
	keepIn(t, t.TempDir())
	fills(t)
	for name, damage := range map[string]func(file string) error{
		"cut short":  func(file string) error { return os.Truncate(file, 2) },
		"deleted":    os.Remove,
		"unfinished": func(file string) error { return os.Remove(filepath.Join(filepath.Dir(file), listName)) },
	} {
		file, wasFilled := fills(t)
		if err := damage(file); err != nil || wasFilled {
			t.Fatalf("a whole entry was made again, or %v", err)
		}
		_, wasFilled = fills(t)
		if !wasFilled {
			t.Errorf("an entry that is %s was used", name)
		}
	}
}

func TestWithNoPlaceForTheCacheAnEntryLastsForOneRun(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	keepIn(t, notAFolder)
	var file string
	t.Run("one run", func(t *testing.T) { file, _ = fills(t) })
	if _, err := os.Stat(file); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%s is left: %v", file, err)
	}
}
