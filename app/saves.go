package app

import (
	"errors"
	"fmt"

	"missile-command/app/internal/savefile"
	"missile-command/internal/storage"
	"missile-command/play"
)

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
	slot := &savefile.Slot{Path: storage.In(a.folder, game.Name+"-save.json"), Game: game.Name, Version: game.SaveVersion}
	setup := a.newSetup()
	var match play.Match
	found, err := slot.Load(func(state []byte) (err error) {
		match, err = game.Resume(setup, state)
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
	saved := a.sessionOf(game, setup, match)
	if saved.check() == nil {
		saved.savedRevision = match.Revision()
	}
	saved.slot = slot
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
		s.deleteSave()
	case s.Revision() != 0:
		s.savedRevision = s.Revision()
		state, err := s.State()
		if err == nil {
			err = s.slot.Save(state)
		}
		if err != nil && !s.saveFailed { // once is enough, until it has worked again
			s.app.notify(fmt.Sprintf("The game is not saved: %v", err))
		}
		s.saveFailed = err != nil
	}
}

func (s *session) deleteSave() {
	if err := s.slot.Delete(); err != nil {
		s.app.notify(fmt.Sprintf("The old save is still there: %v", err))
	}
}

func (s *session) costOfLeaving() string {
	if s.slot != nil && s.savedRevision != 0 && !s.saveFailed {
		return "THE GAME IS SAVED"
	}
	return "LEAVING ENDS THE GAME"
}
