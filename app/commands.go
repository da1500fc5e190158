package app

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"

	"missile-command/games/mapmaker"
	"missile-command/internal/storage"
	"missile-command/kit/scores"
	"missile-command/scene"
	"missile-command/window"
)

// NeedsWindow reports whether the command line asks for a game to look at.
func (a *App) NeedsWindow() bool {
	return a.command() == nil && !a.options.headless
}

// RunWithoutWindow does what the command line asks when that needs no window.
func (a *App) RunWithoutWindow() error {
	if command := a.command(); command != nil {
		return command()
	}
	return a.runHeadless()
}

// command returns the job of a flag that prints something and exits, or nil.
func (a *App) command() func() error {
	switch {
	case a.options.help:
		return func() error { return a.print(usage()) }
	case a.options.version:
		return func() error { return a.print(name + " " + version + "\n") }
	case a.options.listScores:
		return a.listScores
	case a.options.scoreMap != "":
		return a.scoreMap
	default:
		return nil
	}
}

func (a *App) print(text string) error {
	_, err := io.WriteString(a.stdout, text)
	return err
}

func (a *App) listScores() error {
	game := a.chosenGame()
	if game.ScoreFile == "" {
		return usageError{fmt.Errorf("-list-scores cannot go with -play %s, which keeps no scores", game.Name)}
	}
	list, err := a.scoreFile(game.ScoreFile).Load()
	if err != nil {
		return err
	}
	return a.print(scores.Format(list))
}

func (a *App) scoreMap() error {
	data, err := storage.Read(a.options.scoreMap, storage.MiB)
	if err != nil {
		return err
	}
	board, err := mapmaker.ParseBoard(data)
	if err != nil {
		return fmt.Errorf("%s: %w", a.options.scoreMap, err)
	}
	var lines string
	for _, mission := range mapmaker.Missions() {
		lines += fmt.Sprintf("%s %d\n", mission.Name, mission.Score(board))
	}
	return a.print(fmt.Sprintf("%sencircled-mountains %d\n", lines, board.EncircledMountains()))
}

func (a *App) runHeadless() error {
	limit := a.options.ticks
	if limit == noLimit {
		limit = defaultHeadlessTicks
		if a.script != nil && a.script.Result != nil {
			limit = max(limit, a.script.Result.Ticks)
		}
	}
	attempt := a.newAttempt(a.chosenGame())
	a.begin(attempt)
	for run := attempt.run; run.Ticks() < limit && !run.Finished() && a.interrupted.Err() == nil; {
		run.Step()
	}
	a.finish()
	err := a.print(fmt.Sprintf("game=%s seed=%d %s\n", attempt.game.Name, attempt.seed, attempt.run.Result()))
	return cmp.Or(err, a.saveScreenshot(attempt.session, image.Pt(scene.Width, scene.Height)), a.failure)
}

// saveScreenshot does what -screenshot asks, if anything. The size is the one
// to use unless -size gives another.
func (a *App) saveScreenshot(drawable scene.Drawable, size image.Point) error {
	if a.options.screenshot == "" {
		return nil
	}
	picture, err := window.Capture(drawable, cmp.Or(a.options.size, size))
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return storage.Replace(a.options.screenshot, file.Bytes())
}
