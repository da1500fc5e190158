// Package store keeps what outlasts the program: scores, saved games, replays and
// settings. [Keeper.Stop] is the one place that decides what is kept when a game stops.
package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"missile-command/app/internal/notices"
	"missile-command/app/internal/replay"
	"missile-command/app/internal/settings"
	"missile-command/internal/scores"
	"missile-command/internal/storage"
	"missile-command/play"
)

// Options say where the files are, and which are used.
type Options struct {
	Folder      string            // "" if there is none
	ScoreFiles  map[string]string // paths in place of the usual ones, by the file's usual name
	LocalScores bool              // a score file in the working directory may be used
	HighScores  bool
	UsesSaves   bool
}

// Store is the data folder.
type Store struct {
	Options
	notices *notices.Notices
	writes  writeQueue

	releaseSlot func() // nil unless a slot is open
}

// New returns a store that tells notices of whatever goes wrong. It touches no file.
func New(options Options, notices *notices.Notices) *Store {
	return &Store{Options: options, notices: notices, writes: writeQueue{notify: notices.Notify}}
}

// OpenSettings reads the settings.
func (s *Store) OpenSettings() *settings.Store {
	opened := settings.Open(storage.In(s.Folder, "settings.txt"), s.notices.Notify)
	opened.Later = s.writes.whenFree
	return opened
}

// Update now and then writes the files that were locked, and reports whether it wrote any. Call it in each tick.
func (s *Store) Update() bool { return s.writes.update() }

// IsWaiting reports whether a write is waiting for its file.
func (s *Store) IsWaiting() bool { return len(s.writes.waiting) > 0 }

// Close writes all that is waiting.
func (s *Store) Close() {
	s.writes.flush()
	s.CloseSlot()
}

// FileStem returns how the names of a game's files begin: "siege", or "siege-campaign".
func FileStem(game play.Definition) string { return strings.TrimSuffix(game.Name+"-"+game.Mode, "-") }

const dailyFolder = "daily/"

// DailyScoreFile returns the name of the top five of one day's game. The seed is the date.
func DailyScoreFile(game play.Definition, seed uint64) string {
	if game.ScoreFile == "" {
		return ""
	}
	return fmt.Sprintf("%s%s-%d.txt", dailyFolder, FileStem(game), seed)
}

// IsDaily reports whether a game keeps its scores in such a file.
func IsDaily(game play.Definition) bool { return strings.HasPrefix(game.ScoreFile, dailyFolder) }

// HasScores reports whether a game has a top five.
func (s *Store) HasScores(game play.Definition) bool { return game.ScoreFile != "" && s.HighScores }

// ScoreFile returns where a game's top five is kept.
func (s *Store) ScoreFile(game play.Definition) scores.File {
	path := storage.In(s.Folder, game.ScoreFile)
	if _, err := os.Lstat(game.ScoreFile); err == nil && game.LocalScores && s.LocalScores {
		path = game.ScoreFile
	}
	return scores.File{Path: cmp.Or(s.ScoreFiles[game.ScoreFile], path), Warn: s.notices.Warn}
}

// BestScore returns the score to beat, or 0 if there is none.
func (s *Store) BestScore(game play.Definition) int {
	if !s.HasScores(game) {
		return 0
	}
	file := s.ScoreFile(game)
	file.Warn = nil // the list's own screens say what is wrong with it
	if list, _ := file.Load(); len(list) > 0 {
		return list[0].Score
	}
	return 0
}

// enterScore adds a score to a game's list: now, or when another program has unlocked that.
func (s *Store) enterScore(game play.Definition, score int) *scores.Placing {
	file := s.ScoreFile(game)
	file.Warn, file.Later = s.notices.Notify, s.writes.whenFree
	placing := file.Enter(score)
	s.writes.after(file.Path, func() {
		if placing.Err != nil {
			s.reportUnsaved(score, placing.Err)
		}
	})
	return placing
}

// refuseScore returns the list as it is, with the reason why a score is not in it.
func (s *Store) refuseScore(game play.Definition, score int, cause error) *scores.Placing {
	s.reportUnsaved(score, cause)
	list, _ := s.ScoreFile(game).Load() // the first error is the one to tell
	return &scores.Placing{List: list, Place: -1, Err: cause}
}

func (s *Store) reportUnsaved(score int, cause error) {
	s.notices.Notify(fmt.Sprintf("The score is not saved: %v. It was %d.", cause, score))
}

// SaveReplay writes a recording under a new name, and tells the player where.
func (s *Store) SaveReplay(recording *replay.Replay) {
	name := fmt.Sprintf("%s-%s.replay", recording.Game, time.Now().Format("2006-01-02-150405"))
	path := storage.In(s.Folder, filepath.Join("replays", name))
	if err := storage.Create(path, recording.Format()); err != nil {
		s.notices.Notify(fmt.Sprintf("The replay is not saved: %v", err))
	} else {
		s.notices.Notify(fmt.Sprintf("The replay is saved. To watch it, start the program with: -replay \"%s\"", path))
	}
}
