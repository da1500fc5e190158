package app

import (
	"cmp"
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
	for _, path := range []string{a.options.record, a.options.screenshot} {
		if path != "" {
			if err := storage.CheckWritable(path); err != nil {
				return err
			}
		}
	}
	if a.options.replay != "" {
		if a.script, err = replay.Load(a.options.replay, a.options.setFromReplay); err != nil {
			return err
		}
	}
	a.settings = &settings.Store{}
	if !a.options.headless {
		a.settings = settings.Open(storage.In(a.folder, "settings.txt"), a.notify)
	}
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
