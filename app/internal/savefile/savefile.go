// Package savefile keeps one unfinished game in a versioned JSON file.
package savefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"missile-command/internal/storage"
	"missile-command/internal/textfile"
)

const sizeLimit = 4 * storage.MiB

// Slot is the place where one game is saved.
type Slot struct {
	Path    string
	Game    string
	Version int // of the game's state
}

type envelope struct {
	Game    string          `json:"game"`
	Version int             `json:"version"`
	State   json.RawMessage `json:"state"`
}

// KeptAside is the error for a save that could not be used and was renamed,
// which leaves the slot free.
type KeptAside struct {
	Cause  error
	Backup string
}

func (k *KeptAside) Error() string {
	return fmt.Sprintf("The saved game cannot be used (%v). It is kept as %s", k.Cause, k.Backup)
}

// Load hands the saved state, as JSON, to restore, and reports whether there
// was one. A save that is damaged, newer, or refused by restore gives a
// [KeptAside] error. After any other error the slot must not be written.
func (s Slot) Load(restore func(state []byte) error) (bool, error) {
	data, err := storage.Read(s.Path, sizeLimit)
	switch {
	case storage.Missing(err):
		return false, nil
	case err == nil:
		err = s.open(data, restore)
	case !errors.Is(err, storage.ErrTooLarge):
		return false, err
	}
	if err != nil {
		return false, s.keepAside(err)
	}
	return true, nil
}

func (s Slot) open(data []byte, restore func(state []byte) error) error {
	text, err := textfile.Decode(data)
	if err != nil {
		return err
	}
	var saved envelope
	switch err := json.Unmarshal([]byte(text), &saved); {
	case err != nil:
		return fmt.Errorf("it is damaged: %w", err)
	case saved.Game != s.Game || saved.Version < 1:
		return fmt.Errorf("it is not a save of %s", s.Game)
	case saved.Version > s.Version:
		return fmt.Errorf("it is of version %d, from a newer program", saved.Version)
	}
	if err := restore(saved.State); err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

func (s Slot) keepAside(cause error) error {
	kept := &KeptAside{Cause: cause}
	err := storage.Locked(s.Path, func() (err error) {
		kept.Backup, err = storage.KeepAside(s.Path)
		return err
	})
	if err != nil {
		return fmt.Errorf("the saved game cannot be used (%w), and %w", cause, err)
	}
	return kept
}

// Save replaces the saved state, which must be JSON.
func (s Slot) Save(state []byte) error {
	data, err := json.Marshal(envelope{Game: s.Game, Version: s.Version, State: state})
	if err != nil {
		return err
	}
	return storage.Locked(s.Path, func() error { return storage.Replace(s.Path, append(data, '\n')) })
}

// Delete empties the slot.
func (s Slot) Delete() error {
	return storage.Locked(s.Path, func() error {
		if err := os.Remove(s.Path); !storage.Missing(err) {
			return err
		}
		return nil
	})
}
