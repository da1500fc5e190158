package store

import (
	"bytes"
	"fmt"

	"missile-command/app/internal/run"
	"missile-command/kit/scores"
)

// Keeper saves one run as it goes, and settles what is kept when it stops.
type Keeper struct {
	run  *run.Run
	save *Save

	revision       int    // of the last save
	state          []byte // the same
	waits, failing bool
}

// Keep returns the keeper of a run: the one that was waiting in this place, or a new one.
func (s *Save) Keep(r *run.Run) *Keeper {
	keeper := &Keeper{run: r, save: s}
	if r == s.Waiting {
		keeper.revision = r.Revision()
		keeper.state, _ = r.State() // if this fails, so will the next save, and say why
	}
	return keeper
}

// Reason is why a run stops.
type Reason int

// The reasons.
const (
	Ended     Reason = iota // the game is over
	Left                    // for the menu, or by closing the window
	Restarted               // for a new game
)

// Stop keeps what is to be kept of the run. It returns how its score fared, or nil if none was entered.
// A game that is left keeps its score too, unless it is saved and can go on.
func (k *Keeper) Stop(reason Reason) *scores.Placing {
	store, game := k.save.store, k.run.Definition
	k.Save()
	scored := reason == Ended || k.run.IsDecided() || !k.saves() && k.run.Score() > 0
	var placing *scores.Placing
	if scored && k.run.Mode == run.Live && store.KeepsScores(game) {
		placing = store.enterScore(game, k.run.Score())
	}
	if reason != Ended { // or Game Over says it
		store.reportUnsaved(placing)
	}
	if reason == Restarted && k.saves() {
		k.save.delete()
	}
	return placing
}

func (k *Keeper) saves() bool { return k.save.slot != nil && k.run.Mode == run.Live }

// IsSaved reports whether the game could be continued if it were left now.
func (k *Keeper) IsSaved() bool { return k.saves() && k.revision != 0 && !k.failing }

// SaveIfDue saves the game whenever it asks for that. Call it after each tick.
func (k *Keeper) SaveIfDue() {
	if k.saves() && k.run.Revision() != k.revision {
		k.Save()
	}
}

// Save brings the file up to date: it holds the game until that is over.
func (k *Keeper) Save() {
	switch {
	case !k.saves():
	case k.run.Game.Over():
		k.save.delete()
	case k.run.Revision() != 0 && !k.waits:
		k.waits = true
		k.save.store.writes.whenFree(k.save.slot.Path, k.write)
	}
}

// write writes only what has changed, so an idle copy of the program undoes no newer play.
func (k *Keeper) write() {
	k.waits = false
	if !k.saves() || k.run.Game.Over() || k.run.IsRewound() {
		return
	}
	k.revision = k.run.Revision()
	state, err := k.run.State()
	if err == nil && !bytes.Equal(state, k.state) {
		err = k.save.slot.Save(state)
	}
	if err == nil {
		k.state = state
	} else if !k.failing { // once is enough, until it has worked again
		k.save.store.notices.Notify(fmt.Sprintf("The game is not saved: %v", err))
	}
	k.failing = err != nil
}
