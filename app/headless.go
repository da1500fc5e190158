package app

import (
	"cmp"
	"fmt"
	"image"
	"io"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/launch"
	"missile-command/app/internal/screens"
	"missile-command/scene"
	"missile-command/window"
)

const defaultHeadlessTicks = 1_000_000

// print does the job of a flag such as -version.
func (a *App) print(stdout io.Writer) error {
	text, err := a.options.Printout(a.store.ScoreFile(a.options.Game))
	if err == nil {
		_, err = io.WriteString(stdout, text)
	}
	return err
}

// runHeadless plays one game with no window, and prints its result.
func (a *App) runHeadless(stdout io.Writer) error {
	options := a.options
	played := a.launcher.Start(options.Game, launch.Choice{Difficulty: options.Difficulty})
	if played == nil {
		return a.launcher.Failure
	}
	for limit := tickLimit(options); played.Ticks < limit && !played.Finished() && a.interrupted.Err() == nil; {
		played.Step()
	}
	a.launcher.Finish(played)
	_, err := fmt.Fprintf(stdout, "game=%s seed=%d %s\n", options.Game.Name, played.Setup.Seed, played.Result())
	return cmp.Or(err, saveScreenshot(options, screens.NewView(played, &a.inspector), image.Pt(scene.Width, scene.Height)), a.launcher.Failure)
}

func tickLimit(options *cli.Options) int {
	switch {
	case options.Ticks != cli.NoLimit:
		return options.Ticks
	case options.Script != nil && options.Script.Result != nil:
		return max(defaultHeadlessTicks, options.Script.Result.Ticks)
	default:
		return defaultHeadlessTicks
	}
}

// saveScreenshot does what -screenshot asks, if anything. The size is the one to use unless -size gives another.
func saveScreenshot(options *cli.Options, drawable scene.Drawable, size image.Point) error {
	if options.Screenshot == "" {
		return nil
	}
	picture, err := window.Capture(drawable, cmp.Or(options.Size, size))
	if err != nil {
		return err
	}
	return options.WriteScreenshot(picture)
}
