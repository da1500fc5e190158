package store

import (
	"errors"
	"fmt"
	"os"

	"missile-command/app/internal/run"
	"missile-command/app/internal/savefile"
	"missile-command/internal/storage"
	"missile-command/play"
)

// Save is the place of one game's unfinished run.
type Save struct {
	Waiting *run.Run // the run that was saved there, or nil

	store *Store
	slot  *savefile.Slot // nil if the game is not being saved
}

func (s *Store) savePath(game play.Definition) string {
	return storage.In(s.Folder, game.Name+"-save.json")
}

// HasSave reports whether a saved game is waiting, without opening it.
func (s *Store) HasSave(game play.Definition) bool {
	_, err := os.Stat(s.savePath(game))
	return err == nil && game.Resume != nil && s.Saves
}

// NoSave returns the place for a run that is not saved.
func (s *Store) NoSave() *Save { return &Save{store: s} }

// OpenSave opens a game's save. Resume rebuilds a run from its state.
func (s *Store) OpenSave(game play.Definition, resume func(state []byte) (*run.Run, error)) *Save {
	if game.Resume == nil || !s.Saves {
		return s.NoSave()
	}
	save := &Save{store: s, slot: &savefile.Slot{Path: s.savePath(game), Game: game.Name, Version: game.SaveVersion, Notify: s.notices.Notify}}
	err := storage.ErrNoFolder
	if s.Folder != "" {
		_, err = save.slot.Load(func(state []byte) error {
			resumed, err := resume(state)
			if err == nil {
				save.Waiting = resumed
			}
			return err
		})
	}
	if kept, ok := errors.AsType[*savefile.KeptAside](err); ok {
		s.notices.Notify(kept.Error())
	} else if err != nil {
		s.notices.Notify(fmt.Sprintf("This game will not be saved: %v", err))
		return s.NoSave()
	}
	return save
}

// Discard gives up the run that is waiting, so that a new one can start.
func (s *Save) Discard() { s.delete() }

func (s *Save) delete() {
	s.store.writes.whenFree(s.slot.Path, func() {
		if err := s.slot.Delete(); err != nil {
			s.store.notices.Notify(fmt.Sprintf("The old save is still there: %v", err))
		}
	})
}
