// Package savefile keeps one unfinished game, or a game's medals, in a versioned JSON file.
package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"missile-command/internal/storage"
	"missile-command/internal/textfile"
)

// SizeLimit is the size of the largest file that is read.
const SizeLimit = 4 * storage.MiB

// No game has this many values, and each of them costs memory.
const mostValues = 100_000

// File is where one game is saved.
type File struct {
	Path    string
	Holds   string // for messages: "saved game"
	Game    string
	Version int                  // of the game's state
	Notify  func(message string) // is told when another copy's save is moved aside

	known []byte // the file as this copy last read or wrote it
}

type envelope struct {
	Game    string          `json:"game"`
	Version int             `json:"version"`
	State   json.RawMessage `json:"state"`
}

// KeptAside is the error for a save that could not be used and was renamed,
// which makes room for a new one.
type KeptAside struct {
	Holds  string
	Cause  error
	Backup string
}

func (k *KeptAside) Error() string {
	return fmt.Sprintf("The %s cannot be used (%v). It is kept as %s", k.Holds, k.Cause, k.Backup)
}

// Load hands the saved state, as JSON, to restore, and reports whether there
// was one. A save that is damaged, newer, or refused by restore gives a
// [KeptAside] error. After any other error the file must not be written.
func (f *File) Load(restore func(state []byte) error) (bool, error) {
	data, err := storage.Read(f.Path, SizeLimit)
	switch {
	case storage.Missing(err):
		return false, nil
	case err == nil:
		err = f.open(data, restore)
	case !errors.Is(err, storage.ErrTooLarge):
		return false, err
	}
	if err != nil {
		return false, f.keepAside(err)
	}
	f.known = data
	return true, nil
}

// LoadInto is [File.Load] for a state that is plain data. After an error, value may hold a part of it.
func (f *File) LoadInto(value any) (bool, error) {
	return f.Load(func(state []byte) error {
		if err := json.Unmarshal(state, value); err != nil {
			return err
		}
		return CheckNulls(state, func() ([]byte, error) { return json.Marshal(value) })
	})
}

func (f *File) open(data []byte, restore func(state []byte) error) error {
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	var saved envelope
	switch err := json.Unmarshal([]byte(text), &saved); {
	case err != nil:
		return fmt.Errorf("it is damaged: %w", Explain(err))
	case saved.Game != f.Game || saved.Version < 1:
		return fmt.Errorf("it is not a save of %s", f.Game)
	case saved.Version > f.Version:
		return fmt.Errorf("it is of version %d, from a newer program", saved.Version)
	case saved.State == nil:
		return errors.New(`it is damaged: it has no field "state"`)
	}
	if bytes.Count(saved.State, []byte(",")) >= mostValues {
		return fmt.Errorf("it is damaged: it holds more than %d values", mostValues)
	}
	if err := restore(saved.State); err != nil {
		return fmt.Errorf("it is damaged: %w", Explain(err))
	}
	return nil
}

func (f *File) keepAside(cause error) error {
	backup, err := f.MoveAside()
	if err != nil {
		return fmt.Errorf("the %s cannot be used (%w), and %w", f.Holds, cause, err)
	}
	return &KeptAside{Holds: f.Holds, Cause: cause, Backup: backup}
}

// MoveAside turns the file into a backup, and returns its name, which is "" if there is no file.
func (f *File) MoveAside() (backup string, err error) {
	err = storage.Locked(f.Path, func() (err error) {
		backup, err = storage.KeepAside(f.Path)
		return err
	})
	if storage.Missing(err) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return backup, nil
}

// Save replaces the saved state, which must be JSON.
func (f *File) Save(state []byte) error {
	data, err := f.wrap(state)
	if err != nil {
		return err
	}
	return f.change(data, func() error { return storage.Replace(f.Path, data) })
}

// Rescue writes a state that could not be saved as a backup. It returns the cause, and adds where that is.
func (f *File) Rescue(state []byte, cause error) error {
	data, err := f.wrap(state)
	if err != nil || f.Path == "" {
		return cause
	}
	backup, err := storage.Backup(f.Path, data)
	if err != nil {
		return cause
	}
	return fmt.Errorf("%w; it is kept as %s", cause, backup)
}

func (f *File) wrap(state []byte) ([]byte, error) {
	data, err := json.Marshal(envelope{Game: f.Game, Version: f.Version, State: state})
	return append(data, '\n'), err
}

// Delete removes the file.
func (f *File) Delete() error {
	return f.change(nil, func() error { return storage.Delete(f.Path) })
}

// change runs write, which leaves data in the file. First it backs up whatever
// another copy of the program has written there.
func (f *File) change(data []byte, write func() error) error {
	return storage.Locked(f.Path, func() error {
		found, err := storage.Read(f.Path, SizeLimit)
		if err != nil && !storage.Missing(err) {
			return err
		}
		if len(found) > 0 && !bytes.Equal(found, f.known) && !bytes.Equal(found, data) {
			backup, err := storage.Backup(f.Path, found)
			if err != nil {
				return err
			}
			f.known = found
			f.Notify("Another copy of the program has saved this game too. Its save is kept as " + backup)
		}
		if err := write(); err != nil {
			return err
		}
		f.known = data
		return nil
	})
}
