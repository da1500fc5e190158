package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"missile-command/app/internal/savefile"
	"missile-command/internal/storage"
	"missile-command/kit/medals"
	"missile-command/play"
)

const receiptVersion = 1

// receipt says that a saved game has ended. Entering its score and deleting its save are two
// writes, and the program may be killed between them. So the receipt is written before both and
// deleted after both, and whoever finds one does what is left to do.
type receipt struct {
	Save   string         `json:"save"` // its checksum
	Score  int            `json:"score"`
	Equals int            `json:"equals"` // how many such scores the list had before
	Earned *medals.Result `json:"earned,omitzero"`
}

func (s *Store) receiptFile(game play.Definition, savePath string) *savefile.File {
	return &savefile.File{
		Path:  strings.TrimSuffix(savePath, "save.json") + "ended.json",
		Holds: "result of the last game", Game: game.Name, Version: receiptVersion, Notify: s.notices.Notify,
	}
}

// checksumOf returns "" for a file that cannot be read.
func checksumOf(path string) string {
	data, err := storage.Read(path, savefile.SizeLimit)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// readReceipt returns the receipt of the save at a path, or nil if that game has not ended.
func (s *Store) readReceipt(file *savefile.File, savePath string) (*receipt, error) {
	var found receipt
	exists, err := file.LoadInto(&found)
	if kept, ok := errors.AsType[*savefile.KeptAside](err); ok {
		s.notices.Notify(kept.Error())
		return nil, nil
	}
	if err != nil || !exists || found.Save != checksumOf(savePath) {
		return nil, err
	}
	return &found, nil
}

// writeReceipt marks the save as that of a game which has ended.
func (s *Slot) writeReceipt(game play.Definition, ended receipt) error {
	ended.Save, ended.Equals = checksumOf(s.file.Path), s.store.ScoreFile(game).Count(ended.Score)
	state, _ := json.Marshal(ended) // it holds only numbers and text
	return s.receipt.Save(state)
}

func (s *Slot) dropReceipt() {
	if _, err := os.Stat(s.receipt.Path); err == nil {
		_ = s.receipt.Delete() // one that stays fits no other save
	}
}

// settle does what is left to do for the saved game, which has ended. After an error, the slot is not free.
func (s *Slot) settle(ended *receipt) error {
	game := s.Saved.Definition
	list := s.store.ScoreFile(game)
	s.Saved = nil
	if s.store.writes.isWaiting(list.Path) || !s.store.HasScores(game) {
		return errors.New("the last game's score is waiting for its list")
	}
	if ended.Earned != nil {
		s.store.addMedals(game, *ended.Earned, true)
	}
	if list.Count(ended.Score) > ended.Equals {
		s.empty()
	} else {
		s.emptyOnceScored(list.Path, s.store.enterScore(game, ended.Score))
	}
	if checksumOf(s.file.Path) != "" {
		return fmt.Errorf("%s is of a game that has ended, and cannot be deleted", s.file.Path)
	}
	return nil
}
