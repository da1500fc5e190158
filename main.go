// Missile-command is a university course's Missile Command, written in Go on
// SDL2, and more games on the same Scene. Run it with -h for its flags.
//
// To read it, start with loop below, and go on to the packages mathutil,
// scene, objects and games/missilecommand.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"missile-command/app"
	"missile-command/scene"
	"missile-command/window"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "missile-command:", err)
		os.Exit(app.ExitStatus(err))
	}
}

func run() error {
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	program, err := app.New(interrupted, os.Args[1:], os.Stdout, os.Stderr)
	if err != nil {
		return err
	}
	if !program.NeedsWindow() {
		return program.RunWithoutWindow()
	}

	win, err := window.Open(program.WindowOptions())
	if err != nil {
		return err
	}
	defer win.Close()

	program.Start(win)
	loop(win, program)
	return program.Close()
}

// loop is the course's game loop: events, then rules, then the picture.
//
// The program hands each call to its current [scene.Screen]: a menu or, during
// play, one that hands it on to the method of the same name in
// missilecommand.Battle. docs/tutorial/main.go runs a Battle with nothing between.
func loop(win *window.RenderWindow, program *app.App) {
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
