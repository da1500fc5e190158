// Package app is what would bloat main.go: the flags, the list of games, the
// way from screen to screen, and the runs that need no window.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"missile-command/internal/inspector"
	"missile-command/internal/replay"
	"missile-command/internal/storage"
	"missile-command/kit/scores"
	"missile-command/kit/settings"
	"missile-command/scene"
)

const (
	name    = "missile-command"
	version = "1.0.0"
)

// App is the whole program but for its window and its loop.
type App struct {
	options     *options
	interrupted context.Context
	stdout      io.Writer
	stderr      io.Writer
	folder      string         // for data; "" if there is none
	script      *replay.Replay // from -replay, until it has been started
	settings    *settings.Store
	inspector   inspector.Inspector
	notices     notices
	warned      map[string]bool
	failure     error // to be returned by Close
	hasPlayed   bool

	shell   // the window's side of things
	current *attempt
	poster  scene.Drawable
}

// New reads the command line and the files that it names. The program stops
// when interrupted is done.
func New(interrupted context.Context, arguments []string, stdout, stderr io.Writer) (*App, error) {
	options, err := parseFlags(arguments)
	if err != nil {
		return nil, err
	}
	a := &App{options: options, interrupted: interrupted, stdout: stdout, stderr: stderr, warned: map[string]bool{}}
	a.inspector.Visible = options.inspector
	if a.folder = options.data; a.folder == "" {
		a.folder = storage.DefaultFolder()
	}
	if a.command() != nil {
		return a, nil
	}
	return a, a.prepare()
}

// prepare finds out what would go wrong with the named files before anyone plays.
func (a *App) prepare() (err error) {
	for _, path := range []string{a.options.record, a.options.screenshot} {
		if path != "" {
			if err := storage.CheckWritable(path); err != nil {
				return err
			}
		}
	}
	if a.options.replay != "" {
		err = a.loadReplay()
	}
	settingsPath := storage.In(a.folder, "settings.txt")
	if a.options.headless || err != nil {
		settingsPath = ""
	}
	a.settings = settings.Open(settingsPath, a.notify)
	a.settings.Fullscreen = a.settings.Fullscreen || a.options.fullscreen
	return err
}

func (a *App) loadReplay() (err error) {
	a.script, err = replay.Load(a.options.replay, func(key, value string) error {
		if key == "game" {
			return a.options.setGame(value)
		}
		return a.options.setExtras(value)
	})
	return err
}

// ExitStatus returns 2 for a mistake on the command line, and 1 for any other error.
func ExitStatus(err error) int {
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}

// warn tells the terminal, once for each message.
func (a *App) warn(message string) {
	if !a.warned[message] {
		a.warned[message] = true
		_, _ = fmt.Fprintf(a.stderr, "%s: %s\n", name, message) // there is nowhere else to say it
	}
}

// notify tells both the terminal and the screen.
func (a *App) notify(message string) {
	a.warn(message)
	a.show(message)
}

// nextSeed returns the seed for a new game. A random one is short enough to note down.
func (a *App) nextSeed() uint64 {
	const randomSeeds = 1_000_000
	switch {
	case a.script != nil:
		return a.script.Seed
	case a.options.given["seed"]:
		return a.options.seed
	default:
		return rand.Uint64N(randomSeeds)
	}
}

// scoreFile returns the list with the given name. The course's own may be
// named by -scores, or lie in the working directory as it does in a checkout.
func (a *App) scoreFile(fileName string) scores.File {
	file := scores.File{Path: storage.In(a.folder, fileName), Warn: a.warn}
	if fileName != courseScoreFile {
		return file
	}
	if a.options.scores != "" {
		file.Path = a.options.scores
	} else if _, err := os.Lstat(fileName); err == nil && a.options.data == "" {
		file.Path = fileName
	}
	return file
}
