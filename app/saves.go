package app

import (
	"bytes"
	"errors"
	"fmt"
	"os"

	"missile-command/app/internal/savefile"
	"missile-command/internal/storage"
	"missile-command/play"
)

// saving is how far a session has been saved.
type saving struct {
	slot                  *savefile.Slot // nil if the game is not being saved
	savedRevision         int
	savedState            []byte
	saveWaits, saveFailed bool
}

func (a *App) savePath(game play.Definition) string {
	return storage.In(a.folder, game.Name+"-save.json")
}

// hasSave reports whether a saved game is waiting, without opening it.
func (a *App) hasSave(game play.Definition) bool {
	_, err := os.Stat(a.savePath(game))
	return err == nil && game.Resume != nil && a.options.usesSaves()
}

// loadSaved returns the slot that the game may be saved in, and the game that
// was waiting there. Either may be nil.
func (a *App) loadSaved(game play.Definition) (*savefile.Slot, *session) {
	if game.Resume == nil || !a.options.usesSaves() {
		return nil, nil
	}
	if a.folder == "" {
		a.notify(fmt.Sprintf("This game will not be saved: %v", storage.ErrNoFolder))
		return nil, nil
	}
	slot := &savefile.Slot{Path: a.savePath(game), Game: game.Name, Version: game.SaveVersion, Notify: a.notify}
	var saved *session
	found, err := slot.Load(func(state []byte) (err error) {
		saved, err = a.newSession(game, a.newSetup(), state)
		return err
	})
	if kept, ok := errors.AsType[*savefile.KeptAside](err); ok {
		a.notify(kept.Error())
	} else if err != nil {
		a.notify(fmt.Sprintf("This game will not be saved: %v", err))
		return nil, nil
	}
	if !found {
		return slot, nil
	}
	saved.slot, saved.savedRevision = slot, saved.Revision()
	saved.savedState, _ = saved.State() // if this fails, so will the next save, and say why
	return slot, saved
}

// saveIfDue saves the game whenever it asks for that.
func (s *session) saveIfDue() {
	if s.slot != nil && s.Revision() != s.savedRevision {
		s.save()
	}
}

// save brings the slot up to date: it holds the game until that is over.
func (s *session) save() {
	switch {
	case s.slot == nil:
	case s.Game.Over():
		s.app.deleteSave(s.slot)
	case s.Revision() != 0 && !s.saveWaits:
		s.saveWaits = true
		s.app.whenFree(s.slot.Path, s.writeSave)
	}
}

// writeSave writes only what has changed, so an idle copy of the program undoes no newer play.
func (s *session) writeSave() {
	if s.saveWaits = false; s.Game.Over() || s.practice || s.isRewound() {
		return
	}
	s.savedRevision = s.Revision()
	state, err := s.State()
	if err == nil && !bytes.Equal(state, s.savedState) {
		err = s.slot.Save(state)
	}
	if err == nil {
		s.savedState = state
	} else if !s.saveFailed { // once is enough, until it has worked again
		s.app.notify(fmt.Sprintf("The game is not saved: %v", err))
	}
	s.saveFailed = err != nil
}

func (a *App) deleteSave(slot *savefile.Slot) {
	a.whenFree(slot.Path, func() {
		if err := slot.Delete(); err != nil {
			a.notify(fmt.Sprintf("The old save is still there: %v", err))
		}
	})
}

func (s *session) isSaved() bool { return s.slot != nil && s.savedRevision != 0 && !s.saveFailed }

func (s *session) costOfLeaving() string {
	switch {
	case s.watching:
		return "This is a replay"
	case s.isSaved():
		return "The game is saved"
	default:
		return "Leaving ends the game"
	}
}
