package app

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// watchSignals returns a context that is done when the program is asked to end:
// by Ctrl-C, by SIGTERM, or by the closing of its terminal.
func watchSignals() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	interrupted, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(interrupted, func() { signal.Reset(os.Interrupt) }) // so a second Ctrl-C ends it at once
	return interrupted, stop
}

// prepare returns the program, ready to play. It returns nil if the command line
// only asked for something to be printed. A file such as a terminal can block
// for ever, so the reading is done aside, and an interruption abandons it.
func prepare(interrupted context.Context, program Program) (*App, error) {
	type outcome struct {
		app *App
		err error
	}
	done := make(chan outcome, 1)
	go func() {
		a, err := newApp(interrupted, program, os.Args[1:], os.Stderr)
		if err == nil && a.options.OnlyPrints() {
			a, err = nil, a.print(os.Stdout)
		}
		done <- outcome{a, err}
	}()
	select {
	case prepared := <-done:
		return prepared.app, prepared.err
	case <-interrupted.Done():
		return nil, nil
	}
}
