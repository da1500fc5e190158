package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"missile-command/app/internal/replay"
	"missile-command/internal/storage"
	"missile-command/kit/scores"
	"missile-command/kit/settings"
	"missile-command/play"
)

// openFiles finds out what would go wrong with the named files before anyone plays.
func (a *App) openFiles() (err error) {
	a.folder = cmp.Or(a.options.data, storage.DefaultFolder(a.options.program.Name))
	if a.printingCommand() != nil {
		return nil
	}
	if err := a.checkOutputs(); err != nil {
		return err
	}
	if a.options.replay != "" {
		if a.script, err = replay.Load(a.options.replay, a.options.setFromReplay); err != nil {
			return err
		}
	}
	a.settings = &settings.Store{Settings: settings.Defaults()}
	if !a.options.headless {
		a.settings = settings.Open(storage.In(a.folder, "settings.txt"), a.notify)
	}
	a.settings.Later = a.whenFree
	a.settings.Fullscreen = a.settings.Fullscreen || a.options.fullscreen
	return nil
}

// scoreFile returns where the game's top five is kept.
func (a *App) scoreFile(game play.Definition) scores.File {
	file := scores.File{Path: storage.In(a.folder, game.ScoreFile), Warn: a.warn}
	if a.options.scores != "" && game.Name == a.options.program.Games[0].Name {
		file.Path = a.options.scores
	} else if _, err := os.Lstat(game.ScoreFile); err == nil && game.LocalScores && a.options.data == "" {
		file.Path = game.ScoreFile
	}
	return file
}

func (a *App) keepsScores(game play.Definition) bool {
	return game.ScoreFile != "" && a.options.extras.HighScores
}

// bestScore returns the score to beat, or 0 if there is none.
func (a *App) bestScore(game play.Definition) int {
	if !a.keepsScores(game) {
		return 0
	}
	file := a.scoreFile(game)
	file.Warn = nil // the list's own screens say what is wrong with it
	if list, _ := file.Load(); len(list) > 0 {
		return list[0].Score
	}
	return 0
}

// enterIn adds a score to a file. If another program has locked that, the score
// is added later, with no name.
func (a *App) enterIn(file scores.File, score int) *scores.Placing {
	file.Warn = a.notify
	if !a.writes.mustWait(file.Path) {
		return file.Enter(score)
	}
	a.whenFree(file.Path, func() { a.reportUnsaved(file.Enter(score)) })
	list, _ := file.Load() // the write will tell of any error
	return &scores.Placing{List: list, Place: -1, Err: errors.New("the file is locked, so the score is waiting")}
}

func (a *App) reportUnsaved(placing *scores.Placing) {
	if placing != nil && placing.Err != nil {
		a.notify(fmt.Sprintf("The score is not saved: %v", placing.Err))
	}
}

func (a *App) rememberName(name string) {
	if name != a.settings.LastName && a.folder != "" {
		a.settings.Change(func(s *settings.Settings) { s.LastName = name })
	}
}
