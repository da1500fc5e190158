package settings

import (
	"cmp"
	"errors"
	"fmt"

	"missile-command/internal/storage"
)

// Store holds the settings in use, and writes each change to the file. The zero
// value has no file.
type Store struct {
	Settings
	// Later, if set, gets each write. It may put one off while the file is
	// locked, but must keep their order.
	Later func(path string, write func())

	path   string
	notify func(string)
}

// Open reads the file at path, which is "" if there is nowhere to keep one.
// Whatever goes wrong, now or later, is told to notify, and play goes on.
func Open(path string, notify func(string)) *Store {
	store := &Store{Settings: Defaults(), path: path, notify: notify}
	if path == "" {
		return store
	}
	var err error
	if store.Settings, err = read(path); errors.Is(err, errDamaged) {
		err = storage.Locked(path, func() (err error) {
			store.Settings, err = store.readOrKeepAside()
			return err
		})
	}
	if err != nil {
		store.tell(fmt.Sprintf("Default settings are in use: %v", err))
	}
	return store
}

// Change applies edit to the settings in use and, separately, to those in the
// file, so that it undoes nothing that another copy of the program has changed.
// An edit must therefore set values, not step them.
func (s *Store) Change(edit func(*Settings)) {
	edit(&s.Settings)
	write := func() {
		if err := storage.Locked(s.path, func() error { return s.rewrite(edit) }); err != nil {
			s.tell(fmt.Sprintf("Settings not saved: %v", err))
		}
	}
	if s.Later != nil {
		s.Later(s.path, write)
	} else {
		write()
	}
}

func (s *Store) rewrite(edit func(*Settings)) error {
	stored, err := s.readOrKeepAside()
	if err != nil {
		return err
	}
	edit(&stored)
	return storage.Replace(s.path, stored.format())
}

func (s *Store) tell(message string) {
	if s.notify != nil {
		s.notify(message)
	}
}

var errDamaged = errors.New("the settings file cannot be used")

func read(path string) (Settings, error) {
	data, err := storage.Read(path, storage.MiB)
	if storage.Missing(err) {
		return Defaults(), nil
	}
	if err != nil && !errors.Is(err, storage.ErrTooLarge) {
		return Defaults(), err
	}
	settings, parseErr := parse(data)
	if err = cmp.Or(err, parseErr); err != nil {
		return Defaults(), fmt.Errorf("%w (%w)", errDamaged, err)
	}
	return settings, nil
}

// readOrKeepAside must be called under the file's lock.
func (s *Store) readOrKeepAside() (Settings, error) {
	settings, damage := read(s.path)
	if !errors.Is(damage, errDamaged) {
		return settings, damage
	}
	backup, err := storage.KeepAside(s.path)
	if err == nil {
		s.tell(fmt.Sprintf("Default settings are in use: %v. It is kept as %s", damage, backup))
	}
	return settings, err
}
