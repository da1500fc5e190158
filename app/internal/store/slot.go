package store

import (
	"errors"
	"fmt"
	"os"

	"missile-command/app/internal/run"
	"missile-command/app/internal/savefile"
	"missile-command/internal/scores"
	"missile-command/internal/storage"
	"missile-command/play"
)

// Slot is the place of one game's unfinished run. Only one window has it open at a
// time, so a save cannot be played twice over.
type Slot struct {
	Saved *run.Run // the run that can be continued from it, or nil

	store   *Store
	file    *savefile.File // nil if the game is not being saved
	receipt *savefile.File
}

func (s *Store) savePath(game play.Definition, isDaily bool) string {
	if isDaily {
		return storage.In(s.Folder, FileStem(game)+"-daily-save.json")
	}
	return storage.In(s.Folder, FileStem(game)+"-save.json")
}

// HasSave reports whether a game has a save to continue, without opening it.
func (s *Store) HasSave(game play.Definition) bool {
	path := s.savePath(game, false)
	if _, err := os.Stat(path); err != nil || game.Resume == nil || !s.UsesSaves {
		return false
	}
	ended, _ := s.readReceipt(s.receiptFile(game, path), path) // opening the slot will tell of any error
	return ended == nil
}

// NoSlot returns the slot for a run that is not saved.
func (s *Store) NoSlot() *Slot { return &Slot{store: s} }

// OpenSlot opens a game's slot, or that of its daily game, and closes any other. Resume rebuilds a run from a saved state.
func (s *Store) OpenSlot(game play.Definition, isDaily bool, resume func(state []byte) (*run.Run, error)) *Slot {
	s.CloseSlot()
	if game.Resume == nil || !s.UsesSaves {
		return s.NoSlot()
	}
	slot := &Slot{store: s, file: &savefile.File{
		Path: s.savePath(game, isDaily), Holds: "saved game", Game: game.Name, Version: game.SaveVersion, Notify: s.notices.Notify,
	}}
	slot.receipt = s.receiptFile(game, slot.file.Path)
	err := slot.open(resume)
	if kept, ok := errors.AsType[*savefile.KeptAside](err); ok {
		s.notices.Notify(kept.Error())
	} else if err != nil {
		s.notices.Notify(fmt.Sprintf("This game will not be saved: %v", err))
		return s.NoSlot()
	}
	return slot
}

func (s *Slot) open(resume func(state []byte) (*run.Run, error)) error {
	switch {
	case s.file.Path == "":
		return storage.ErrNoFolder
	case s.store.writes.isWaiting(s.file.Path):
		return fmt.Errorf("%s is still locked", s.file.Path)
	}
	release, isFree := storage.Claim(s.file.Path)
	if !isFree {
		return errors.New("it is open in another window")
	}
	s.store.releaseSlot = release
	if err := s.load(resume); err != nil {
		return err
	}
	ended, err := s.store.readReceipt(s.receipt, s.file.Path)
	switch {
	case err != nil:
		return err
	case ended != nil && s.Saved != nil:
		return s.settle(ended)
	}
	s.dropReceipt()
	return nil
}

func (s *Slot) load(resume func(state []byte) (*run.Run, error)) error {
	_, err := s.file.Load(func(state []byte) error {
		resumed, err := resume(state)
		if err == nil {
			err = savefile.CheckNulls(state, resumed.State)
		}
		if err == nil {
			s.Saved = resumed
		}
		return err
	})
	return err
}

// CloseSlot lets other windows open the slot that this one has open, if it has any.
func (s *Store) CloseSlot() {
	if s.releaseSlot != nil {
		s.releaseSlot()
		s.releaseSlot = nil
	}
}

// Abandon ends the saved run, so that a new one can start.
func (s *Slot) Abandon() { s.Keep(s.Saved).Stop(Abandoned) }

// empty deletes the save.
func (s *Slot) empty() {
	s.change(s.file.Delete)
}

// emptyOnceScored deletes the save of a run whose score has not reached its list. Until that
// happens, if it ever does, the save is the only record of the score, and is kept as a backup.
func (s *Slot) emptyOnceScored(list string, placing *scores.Placing) {
	var backup string
	s.change(func() (err error) {
		if placing.Err == nil { // the save was locked for longer than the list
			return s.file.Delete()
		}
		backup, err = s.file.MoveAside()
		return err
	})
	s.store.writes.after(list, func() {
		switch {
		case backup == "":
		case placing.Err == nil:
			_ = os.Remove(backup) // at worst, there is a backup too many
		default:
			s.store.notices.Notify("The game is kept as " + backup)
		}
	})
}

func (s *Slot) change(remove func() error) {
	s.store.writes.whenFree(s.file.Path, func() {
		if err := remove(); err != nil {
			s.store.notices.Notify(fmt.Sprintf("The old save is still there: %v", err))
		} else {
			s.dropReceipt()
		}
	})
}
