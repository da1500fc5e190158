// Missile-compare reads a student's own C++ Missile Command, draws its class
// diagram, judges the course's criteria, and sets it beside our solution.
// docs/compare.md is its manual.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"missile-command/compare/internal/class"
	"missile-command/compare/internal/pilot"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/toolchain"
	"missile-command/compare/uml"
)

// The exit statuses. What was found never changes them.
const (
	exitRan      = 0
	exitFailed   = 1
	exitBadUsage = 2
)

const pageName = "index.html"

const usage = `Usage: missile-compare [flags] PATH...

Reads and plays a C++ Missile Command, draws its class diagram, and judges the course's criteria.
A PATH is a folder, zip, 7z, rar or tar.gz. Several give a table with one row for each, and so does one that
holds a class: a download from Canvas or Moodle, or a folder with a folder or an archive for each student.

`

// options is the command line.
type options struct {
	paths []string
	out   string
	roles roles.Corrections
	play  bool
	start pilot.Way

	kind          class.Kind
	jobs          int
	withOurSource bool

	// sparesClasses puts a number after out, if another class has that folder. The desktop has no -out.
	sparesClasses bool
}

// Each hand-in uses up to four cores for part of its time, so eight keep a large machine busy too.
const mostJobsByDefault = 8

func defaultOptions() options {
	return options{roles: roles.Corrections{}, jobs: min(runtime.GOMAXPROCS(0), mostJobsByDefault)}
}

func main() {
	toolchain.ServeIfWorker()
	uml.ServeIfWorker()
	ctx := watchSignals()
	if desktop := desktopFor(os.Args[1:]); desktop != nil {
		os.Exit(desktop.run(ctx, os.Args[1:], os.Stdout))
	}
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// watchSignals returns a context that is done when the program is asked to end.
func watchSignals() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	return ctx
}

func run(ctx context.Context, arguments []string, stdout, stderr io.Writer) int {
	options, err := parseOptions(arguments, stderr)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return exitRan
	case err != nil:
		return exitBadUsage
	}
	if _, err := compare(ctx, options, stdout); err != nil {
		fmt.Fprintln(stderr, "missile-compare:", printable(err.Error()))
		return exitFailed
	}
	return exitRan
}

// parseOptions takes flags after a path too. It explains a mistake on stderr.
func parseOptions(arguments []string, stderr io.Writer) (options, error) {
	parsed := defaultOptions()
	flags := flag.NewFlagSet("missile-compare", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	flags.StringVar(&parsed.out, "out", "",
		"the `folder` for the page and the diagram (default missile-compare-result)")
	flags.Var(parsed.roles, "role", "correct a guess, as in `Tower=Cannon` or Menu=none")
	flags.BoolVar(&parsed.play, "play", true, "build the game and play it in a sandbox; -play=false only reads it")
	flags.Var(&parsed.start, "start",
		"the `steps` that start a game: keys, texts to click or points, as in Enter,Easy,400x300")
	flags.Var(&parsed.kind, "as", "say what `kind` of thing a PATH is: one (student's hand-in) or class")
	flags.BoolVar(&parsed.withOurSource, "our-source", false, "show our source on the pages of several hand-ins too")
	flags.Func("jobs", "the `number` of hand-ins to work on at once (default one for each core, up to 8)",
		func(text string) (err error) {
			if parsed.jobs, err = strconv.Atoi(text); err != nil || parsed.jobs < 1 {
				return errors.New("it must be 1 or more")
			}
			return nil
		})
	for {
		if err := flags.Parse(arguments); err != nil {
			return parsed, err
		}
		if flags.NArg() == 0 {
			break
		}
		parsed.paths, arguments = append(parsed.paths, flags.Arg(0)), flags.Args()[1:]
	}
	if len(parsed.paths) == 0 {
		flags.Usage()
		return parsed, errors.New("no PATH")
	}
	return parsed, nil
}
