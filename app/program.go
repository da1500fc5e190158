package app

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"missile-command/app/internal/cli"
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
	if err := runProgram(program, loop); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", cmp.Or(program.Name, "app"), err)
		os.Exit(cli.ExitStatus(err))
	}
}

// runProgram is a function of its own because os.Exit skips deferred calls.
func runProgram(program Program, loop func(*window.RenderWindow, *App)) error {
	interrupted, stop := watchSignals()
	defer stop()

	a, err := prepare(interrupted, program)
	if a == nil {
		return err
	}
	if a.options.Headless {
		return a.runHeadless(os.Stdout)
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
