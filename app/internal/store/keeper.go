package store

import (
	"errors"
	"fmt"

	"missile-command/app/internal/run"
	"missile-command/internal/scores"
	"missile-command/internal/storage"
	"missile-command/kit/medals"
)

// Keeper saves one run as it goes, and settles what is kept when it stops.
type Keeper struct {
	run    *run.Run
	slot   *Slot
	counts bool // the run is Live, and has not stopped

	// These are from the run's latest tick, even while it shows an earlier one.
	score     int
	isDecided bool
	revision  int
	state     []byte
	earned    medals.Result

	medalsKept int  // how many of those earned have gone to the file
	isQueued   bool // the state is waiting for a locked file
	failing    bool // the last write did not work
	hasSave    bool // the slot's file is of this run
	isScored   bool // the score is in its list, or is waiting for that
}

// Keep returns the keeper of a run: the one that was saved in this slot, or a new one.
func (s *Slot) Keep(r *run.Run) *Keeper {
	keeper := &Keeper{run: r, slot: s, counts: r.Mode == run.Live}
	if r == s.Saved {
		keeper.revision, keeper.hasSave = r.Revision(), true
	}
	if r.Medals.SetRecord != nil && keeper.counts {
		record := s.store.Medals(r.Definition)
		r.Medals.SetRecord(&record)
	}
	return keeper
}

// Reason is why a run stops.
type Reason int

// The reasons.
const (
	Ended     Reason = iota // the game is over
	Left                    // for the menu, for practice, or by closing the window
	Abandoned               // for a new game
)

// Stop keeps what is to be kept of the run, by two rules. The score is entered when the game
// cannot be continued, and only then. The save is deleted when the score is safe, and only then.
// A [receipt] joins the two, so that no game enters its list twice.
// It returns how the score fared, or nil if none was entered.
func (k *Keeper) Stop(reason Reason) *scores.Placing {
	if !k.counts {
		return nil
	}
	defer func() { k.counts = false }()
	k.notePresent()
	if reason == Left && !k.isDecided {
		k.Save()
		if k.CanContinue() {
			return nil
		}
		return k.enterScore(reason) // if writing the save failed, an older one ends here too
	}
	placing := k.enterScore(reason)
	k.deleteSave(reason, placing)
	return placing
}

// enterScore enters the score, and any medals. It leaves out a game that was given up with no points.
func (k *Keeper) enterScore(reason Reason) *scores.Placing {
	store, game := k.slot.store, k.run.Definition
	isFinished := reason == Ended || k.isDecided
	if k.score == 0 && !isFinished {
		return nil
	}
	err := k.writeReceipt()
	if k.run.Medals.Earned != nil {
		store.addMedals(game, k.earned, true)
	}
	switch {
	case !store.HasScores(game):
		return nil
	case err != nil:
		return store.refuseScore(game, k.score, err)
	}
	placing := store.enterScore(game, k.score)
	k.isScored = true
	store.writes.after(store.ScoreFile(game).Path, func() {
		if k.isScored = placing.Err == nil; !k.isScored && k.hasSave {
			k.slot.dropReceipt() // so that the game can be finished again
		}
	})
	return placing
}

func (k *Keeper) writeReceipt() error {
	if !k.hasSave || !k.slot.store.HasScores(k.run.Definition) {
		return nil
	}
	ended := receipt{Score: k.score}
	if k.run.Medals.Earned != nil {
		ended.Earned = &k.earned
	}
	return k.slot.writeReceipt(k.run.Definition, ended)
}

func (k *Keeper) deleteSave(reason Reason, placing *scores.Placing) {
	store := k.slot.store
	list := store.ScoreFile(k.run.Definition).Path
	switch {
	case k.slot.file == nil:
	case placing == nil || placing.Err == nil:
		k.slot.empty()
	case reason == Abandoned || store.writes.isWaiting(list):
		k.slot.emptyOnceScored(list, placing)
	default:
		store.notices.Notify("The saved game is kept, so you can finish it again.")
	}
}

func (k *Keeper) notePresent() {
	if k.run.IsRewound() {
		return
	}
	k.score, k.isDecided = k.run.Score(), k.run.IsDecided()
	if k.run.Medals.Earned != nil {
		k.earned = k.run.Medals.Earned()
	}
}

func (k *Keeper) usesSlot() bool { return k.counts && k.slot.file != nil }

// CanContinue reports whether the game could be continued if it were left now.
func (k *Keeper) CanContinue() bool {
	return k.usesSlot() && k.revision != 0 && !k.failing && !k.isDecided
}

// IsQueued reports whether the save is waiting for another program to unlock its file.
func (k *Keeper) IsQueued() bool { return k.isQueued }

// SaveIfDue saves the game whenever it asks for that. Call it after each tick.
func (k *Keeper) SaveIfDue() {
	if k.usesSlot() && k.run.Revision() != k.revision {
		k.Save()
	}
}

// Save brings the save and the medals up to date. Call it before the run is rewound.
func (k *Keeper) Save() {
	k.notePresent()
	if k.counts && len(k.earned.Medals) > k.medalsKept {
		k.medalsKept = len(k.earned.Medals)
		k.slot.store.addMedals(k.run.Definition, k.earned, false)
	}
	if !k.usesSlot() || k.run.IsRewound() || k.run.Game.Over() || k.run.Revision() == 0 {
		return
	}
	k.revision = k.run.Revision()
	state, err := k.run.State()
	if err != nil {
		k.report(err)
		return
	}
	k.state = state
	if !k.isQueued {
		k.isQueued = true
		k.slot.store.writes.whenFree(k.slot.file.Path, k.write)
	}
}

func (k *Keeper) write() {
	k.isQueued = false
	if k.isScored { // while this write was waiting
		return
	}
	err := k.slot.file.Save(k.state)
	if err == nil && !k.hasSave {
		k.hasSave = true
		k.slot.dropReceipt() // of the game whose save this one has replaced
	}
	if errors.Is(err, storage.ErrBusy) { // which happens only when the program ends
		err = k.slot.file.Rescue(k.state, err)
	}
	k.report(err)
}

// report tells of a failure once, until saving has worked again.
func (k *Keeper) report(err error) {
	if err != nil && !k.failing {
		k.slot.store.notices.Notify(fmt.Sprintf("The game is not saved: %v", err))
	}
	k.failing = err != nil
}
