package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"missile-command/play"
	"missile-command/scene"
	"missile-command/window"
)

// Program describes a whole program. Name and one game must be set.
type Program struct {
	Name    string // of the command and of its data folder
	Version string
	Title   string // of the window and of the main menu
	Motto   string // under the title
	// Games are in the menu's order. The first is the one that Play starts.
	Games []play.Definition
}

// Main does what the command line asks. If that needs a window, it opens one
// and calls loop, or else the usual loop if that is nil. If anything fails, it says why and exits.
func Main(program Program, loop func(*window.RenderWindow, *App)) {
	if err := run(program, loop); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", cmp.Or(program.Name, "app"), err)
		os.Exit(exitStatus(err))
	}
}

// run is a function of its own because os.Exit skips deferred calls.
func run(program Program, loop func(*window.RenderWindow, *App)) error {
	interrupted, stop := watchSignals()
	defer stop()

	a, err := prepare(interrupted, program)
	if a == nil {
		return err
	}
	if a.options.headless {
		return a.runHeadless()
	}

	win, err := window.Open(a.windowOptions())
	if err != nil {
		return err
	}
	defer win.Close()

	a.start(win)
	if loop == nil {
		loop = usualLoop
	}
	loop(win, a)
	return a.close()
}

// usualLoop is the loop of main.go, for a program that has no need to show it.
func usualLoop(win *window.RenderWindow, program *App) {
	var clock scene.Clock
	for win.IsOpen() && program.IsRunning() {
		for event, ok := win.PollEvent(); ok; event, ok = win.PollEvent() {
			program.HandleEvent(event)
		}
		for range clock.Steps(time.Now()) {
			program.Update(scene.Step)
		}
		if win.IsVisible() && program.NeedsFrame() {
			win.Clear()
			win.Draw(program, clock.Blend())
			win.Display()
		} else {
			win.Rest()
		}
	}
}

// exitStatus returns 2 for a mistake on the command line, and 1 for any other error.
func exitStatus(err error) int {
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}

// newApp reads the command line and the files that it names. The program stops
// when interrupted is done.
func newApp(interrupted context.Context, program Program, arguments []string, stdout, stderr io.Writer) (*App, error) {
	if err := program.check(); err != nil {
		return nil, err
	}
	options, err := parseFlags(program, arguments)
	if err != nil {
		return nil, err
	}
	a := &App{options: options, interrupted: interrupted, stdout: stdout, stderr: stderr, warned: map[string]bool{}, levels: map[string]int{}}
	a.random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	a.inspector.Visible = options.inspector
	return a, a.openFiles()
}

var gameName = regexp.MustCompile(`^[a-z0-9-]+$`)

func (p Program) check() error {
	if p.Name == "" || len(p.Games) == 0 {
		return errors.New("a Program needs a Name and at least one of Games")
	}
	for _, game := range p.Games {
		switch {
		case !gameName.MatchString(game.Name):
			return fmt.Errorf("a game's Name must be lower-case letters, digits and hyphens, not %q", game.Name)
		case game.New == nil:
			return fmt.Errorf("the Definition of %s has no New", game.Name)
		case game.Resume != nil && game.SaveVersion < 1:
			return fmt.Errorf("the Definition of %s has Resume, so it needs a SaveVersion from 1 up", game.Name)
		}
	}
	return nil
}

func (p Program) findGame(name string) (play.Definition, error) {
	index := slices.IndexFunc(p.Games, func(game play.Definition) bool { return strings.EqualFold(game.Name, name) })
	if index < 0 {
		return play.Definition{}, fmt.Errorf("%.30q is not a game; choose %s", name, p.gameNames())
	}
	return p.Games[index], nil
}

func (p Program) gameNames() string {
	var names []string
	for _, game := range p.Games {
		names = append(names, game.Name)
	}
	return strings.Join(names, ", ")
}

func (p Program) title() string { return cmp.Or(p.Title, p.Name) }

func titleOf(game play.Definition) string { return cmp.Or(game.Instructions.Title, game.Name) }
