package app

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"

	"missile-command/internal/storage"
	"missile-command/kit/scores"
	"missile-command/scene"
	"missile-command/window"
)

// printingCommand returns the job of a flag that prints something and exits, or nil.
func (a *App) printingCommand() func() error {
	switch {
	case a.options.help:
		return func() error { return a.print(a.options.usage()) }
	case a.options.version:
		return func() error { return a.print(a.options.program.Name + " " + a.options.program.Version + "\n") }
	case a.options.listScores:
		return a.listScores
	case a.options.toolFile != "":
		return a.runTool
	default:
		return nil
	}
}

func (a *App) print(text string) error {
	_, err := io.WriteString(a.stdout, text)
	return err
}

func (a *App) listScores() error {
	game := a.options.game
	if game.ScoreFile == "" {
		return usageError{fmt.Errorf("-list-scores cannot go with -play %s, which keeps no scores", game.Name)}
	}
	list, err := a.scoreFile(game).Load()
	if err != nil {
		return err
	}
	return a.print(scores.Format(list))
}

func (a *App) runTool() error {
	data, err := storage.Read(a.options.toolFile, storage.MiB)
	if err != nil {
		return err
	}
	output, err := a.options.tool.Run(data)
	if err != nil {
		return fmt.Errorf("%s: %w", a.options.toolFile, err)
	}
	return a.print(output)
}

func (a *App) runHeadless() error {
	limit := a.options.ticks
	if limit == noLimit {
		limit = defaultHeadlessTicks
		if a.script != nil && a.script.Result != nil {
			limit = max(limit, a.script.Result.Ticks)
		}
	}
	if a.begin(a.options.game, a.newSetup(), nil) == nil {
		return a.failure
	}
	played := a.current
	for played.ticks < limit && !played.finished() && a.interrupted.Err() == nil {
		played.step()
	}
	a.finish()
	err := a.print(fmt.Sprintf("game=%s seed=%d %s\n", played.game.Name, played.setup.Seed, played.result()))
	return cmp.Or(err, a.saveScreenshot(played, image.Pt(scene.Width, scene.Height)), a.failure)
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
	return a.screenshotFile().write(file.Bytes())
}
