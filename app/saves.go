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
func (a *App) loadSaved(game play.Definition) (*savefile.Slot, *attempt) {
	if game.Resume == nil || !a.options.usesSaves() {
		return nil, nil
	}
	if a.folder == "" {
		a.notify(fmt.Sprintf("This game will not be saved: %v", storage.ErrNoFolder))
		return nil, nil
	}
	slot := &savefile.Slot{Path: storage.In(a.folder, game.Name+"-save.json"), Game: game.Name, Version: game.SaveVersion}
	setup := a.newSetup()
	run := &play.Run{Stage: setup.Stage}
	found, err := slot.Load(func(state []byte) (err error) {
		run.Match, err = game.Resume(setup, state)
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
	return slot, &attempt{app: a, game: game, run: run, slot: slot, savedRevision: run.Revision()}
}

// Ticked saves the game whenever it asks for that.
func (t *attempt) Ticked() {
	if t.slot != nil && t.run.Revision() != t.savedRevision {
		t.save()
	}
}

// save brings the slot up to date: it holds the game until that is over.
func (t *attempt) save() {
	switch {
	case t.slot == nil:
	case t.run.Game.Over():
		t.deleteSave()
	case t.run.Revision() != 0:
		t.savedRevision = t.run.Revision()
		state, err := t.run.State()
		if err == nil {
			err = t.slot.Save(state)
		}
		if err != nil && !t.saveFailed { // once is enough, until it has worked again
			t.app.notify(fmt.Sprintf("The game is not saved: %v", err))
		}
		t.saveFailed = err != nil
	}
}

func (t *attempt) deleteSave() {
	if err := t.slot.Delete(); err != nil {
		t.app.notify(fmt.Sprintf("The old save is still there: %v", err))
	}
}
