package store

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

const (
	saveName    = "tally-save.json"
	receiptName = "tally-ended.json"
)

// afterKill starts the program again on a copy of the folder as it is now.
func (s *session) afterKill(change func(copied *session)) *session {
	copied := &session{T: s.T, Store: &Store{Options: Options{Folder: s.TempDir()}}}
	if err := os.CopyFS(copied.Folder, os.DirFS(s.Folder)); err != nil {
		s.Fatal(err)
	}
	change(copied)
	return newSession(s.T, copied.Folder, true)
}

func (s *session) write(name, text string) {
	if err := os.WriteFile(s.path(name), []byte(text), 0o644); err != nil {
		s.Fatal(err)
	}
}

// finishAnySave ends the game that can be continued, if there is one.
func (s *session) finishAnySave() {
	if s.slot.Saved != nil {
		s.slot.Keep(s.slot.Saved).Stop(Ended)
	}
}

// Locks hold the writes back, so that the folder can be copied between any two of them.
func TestAGameEntersItsListOnceWheneverTheProgramIsKilled(t *testing.T) {
	for _, before := range []string{"", "700\tKim\n"} { // another game may have had the same score
		for _, reason := range []Reason{Ended, Abandoned} {
			s := newSession(t, t.TempDir(), true)
			s.write("list", before)
			s.save()
			check := func(moment string, change func(*session)) {
				next := s.afterKill(change)
				next.finishAnySave()
				if next.read("list") != before+"700\n" || next.kept() != "score" || next.read(receiptName) != "" {
					t.Errorf("killed %s: the list is %q, and it kept %s", moment, next.read("list"), next.kept())
				}
			}
			check("before the receipt", func(*session) {})
			unlockList, unlockSave := s.lock("list"), s.lock(saveName)
			s.save() // which has to wait
			s.keeper.Stop(reason)
			written := s.read(receiptName)
			check("before the score", func(*session) {})
			unlockList()
			check("before the save is deleted", func(*session) {})
			unlockSave()
			check("before the receipt is deleted", func(copied *session) { copied.write(receiptName, written) })
			check("afterwards", func(*session) {})
		}
	}
}

func TestAGameWhoseSaveCannotBeDeletedEntersItsListOnce(t *testing.T) {
	for _, reason := range []Reason{Ended, Left, Abandoned} {
		s := newSession(t, t.TempDir(), true)
		s.save()
		s.makeReadOnly(saveName)
		s.keeper.Stop(reason)
		for range 2 {
			s.CloseSlot()
			s = newSession(t, s.Folder, true)
			s.finishAnySave()
			said := fmt.Sprint(s.notices.Terminal)
			if s.read("list") != "700\n" || s.HasSave(s.run.Definition) || !strings.Contains(said, "cannot be deleted") {
				t.Errorf("reason %d: the list is %q, and it said %s", reason, s.read("list"), said)
			}
		}
	}
}

func TestAGameWhoseScoreWasNotEnteredCanBeFinishedAgain(t *testing.T) {
	for _, name := range []string{"list", receiptName} {
		s := newSession(t, t.TempDir(), true)
		s.save()
		s.makeReadOnly(name)
		if placing := s.keeper.Stop(Ended); placing.Err == nil || s.kept() != "save" {
			t.Errorf("with %s read-only, it kept %s", name, s.kept())
		}
		next := s.afterKill(func(copied *session) { _ = os.Remove(copied.path(name)) })
		if next.slot.Saved == nil {
			t.Errorf("with %s read-only, the game is gone", name)
		}
	}
}

func TestAReceiptEndsNoOtherGame(t *testing.T) {
	s := newSession(t, t.TempDir(), true)
	s.save()
	s.makeReadOnly(saveName)
	s.keeper.Stop(Ended)
	other := strings.Replace(s.read(saveName), "700", "800", 1) // as an older release would write it
	if next := s.afterKill(func(copied *session) { copied.write(saveName, other) }); next.slot.Saved == nil {
		t.Error("the other game cannot be continued")
	}
}
