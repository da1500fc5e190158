// Package cli is the command line: the flags, the commands that only print, and the files that flags name.
package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"missile-command/app/internal/replay"
	"missile-command/play"
)

// NoLimit is [Options.Ticks] without -ticks.
const NoLimit = -1

const largestSide = 8192 // pixels

// Options are the command line. docs/flags.md describes each flag.
type Options struct {
	Program    Program
	Extras     play.Extras
	Game       play.Definition
	Difficulty play.Difficulty
	Seed       *uint64 // nil for a random one
	Ticks      int
	Size       image.Point
	Script     *replay.Replay // what is in the file Replay, after OpenFiles

	Scores, Data, Record, Replay, Screenshot        string // paths
	Headless, Autoplay, Fullscreen, Mute, Inspector bool

	listScores, version, help bool
	tool                      play.Tool // the one that was asked for, if any
	toolFile, mode            string
	given                     map[string]bool // the flags that were named
}

type usageError struct{ error }

// UsageErrorf returns the error for a mistake on the command line.
func UsageErrorf(format string, values ...any) error {
	return usageError{fmt.Errorf(format, values...)}
}

// ExitStatus returns 2 for a mistake on the command line, and 1 for any other error.
func ExitStatus(err error) int {
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}

func (o *Options) flags() *flag.FlagSet {
	set := flag.NewFlagSet(o.Program.Name, flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.Func("extras", "the course's extras, as a `LIST`: all (default), none, or any of "+replay.ExtraNames, o.setExtras)
	set.Func("play", "skip the menu and start `GAME`: "+o.Program.gameNames(), o.setGame)
	set.StringVar(&o.mode, "mode", "", "with -play, the `RULES` to play by: "+o.Program.modeNames())
	set.Func("difficulty", "the `LEVEL` of a game that has one: easy, normal (default) or hard", o.setDifficulty)
	set.Func("seed", "start from seed `N`: the same seed and input give the same game", o.setSeed)
	set.Func("ticks", "stop after `N` ticks, of which there are 60 a second (with -headless, default 1000000)", o.setTicks)
	set.Func("size", "the window's or the screenshot's size, as `WIDTHxHEIGHT`", o.setSize)
	set.Func("scores", "keep "+o.Program.Games[0].Instructions.Title+"'s scores in `FILE`", setPath(&o.Scores))
	set.Func("data", "keep scores, settings and saves in the folder `DIR`", setPath(&o.Data))
	set.Func("record", "write the game to `FILE` as a replay", setPath(&o.Record))
	set.Func("replay", "play the replay in `FILE`", setPath(&o.Replay))
	set.Func("screenshot", "save the last frame as `FILE.png`", setPath(&o.Screenshot))
	set.BoolVar(&o.Headless, "headless", false, "run one game with no display and print its result")
	set.BoolVar(&o.Autoplay, "autoplay", false, "let the autopilot play")
	set.BoolVar(&o.Fullscreen, "fullscreen", false, "start in full screen")
	set.BoolVar(&o.Mute, "mute", false, "start without sound")
	set.BoolVar(&o.Inspector, "inspector", false, "start with the inspector showing")
	set.BoolVar(&o.listScores, "list-scores", false, "print the high scores and exit")
	set.BoolVar(&o.version, "version", false, "print the version and exit")
	for _, game := range o.Program.Games {
		for _, tool := range game.Tools {
			set.Func(tool.Flag, tool.Usage, func(path string) error {
				o.tool = tool
				return setPath(&o.toolFile)(path)
			})
		}
	}
	return set
}

// Parse reads the arguments that follow the program's name.
func Parse(program Program, arguments []string) (*Options, error) {
	program, err := program.complete()
	if err != nil {
		return nil, err
	}
	o := &Options{Program: program, Extras: replay.AllExtras(), Game: program.Games[0], Ticks: NoLimit, given: map[string]bool{}}
	set := o.flags()
	err = set.Parse(arguments)
	set.Visit(func(given *flag.Flag) { o.given[given.Name] = true })
	switch {
	case errors.Is(err, flag.ErrHelp):
		o.help, err = true, nil
	case err != nil && strings.HasPrefix(err.Error(), "invalid value"):
		// The flag's own message already gives the valid choices.
	case err != nil:
		err = fmt.Errorf("%w; the flags are %s", err, flagNames(set))
	case set.NArg() > 0:
		err = fmt.Errorf("%q is not a flag; the flags are %s", set.Arg(0), flagNames(set))
	default:
		err = cmp.Or(o.applyMode(), o.checkCombination())
	}
	if err != nil {
		return nil, usageError{err}
	}
	return o, nil
}

// applyMode puts the game in the mode that was asked for. A mode can be named before its game is.
func (o *Options) applyMode() (err error) {
	if o.mode != "" && (!o.given["mode"] || !o.given["replay"]) {
		o.Game, err = findMode(o.Game, o.mode)
	}
	if err != nil && o.given["mode"] && !o.given["play"] {
		return fmt.Errorf("%w, or name another game with -play", err)
	}
	return err
}

func (o *Options) checkCombination() error {
	for _, other := range []string{"seed", "extras", "play", "mode", "difficulty", "autoplay"} {
		if o.given["replay"] && o.given[other] {
			return fmt.Errorf("-%s cannot go with -replay, whose file decides the game, the seed, the extras and the input", other)
		}
	}
	if o.given["difficulty"] && (o.SkipsMenu() || o.Headless) && !o.Game.Choices.HasDifficulty {
		return fmt.Errorf("-difficulty cannot go with %s, which has only one", o.Game.Name)
	}
	return nil
}

func flagNames(set *flag.FlagSet) string {
	var names []string
	set.VisitAll(func(known *flag.Flag) { names = append(names, "-"+known.Name) })
	return strings.Join(names, " ") + " -h"
}

func (o *Options) usage() string {
	var text strings.Builder
	text.WriteString(o.Program.Title)
	if len(o.Program.Games) > 1 {
		text.WriteString(", and more games on the same Scene")
	}
	text.WriteString(".\n\nUsage: " + o.Program.Name + " [flags]\n\n")
	set := o.flags()
	set.SetOutput(&text)
	set.PrintDefaults()
	return text.String()
}

func (o *Options) setExtras(value string) (err error) {
	o.Extras, err = replay.ParseExtras(value)
	return err
}

func (o *Options) setDifficulty(value string) error {
	return o.Difficulty.UnmarshalText([]byte(value))
}

func (o *Options) setGame(value string) (err error) {
	o.Game, err = o.Program.findGame(value)
	return err
}

// setFromReplay takes a replay's line as the flag of the same meaning.
func (o *Options) setFromReplay(key, value string) error {
	switch key {
	case "game":
		return o.setGame(value)
	case "mode":
		o.mode = value
		return o.Program.checkModeName(value)
	default:
		return o.setExtras(value)
	}
}

func (o *Options) setSeed(value string) error {
	seed, err := strconv.ParseUint(value, 10, 64)
	if err != nil {
		return errors.New("choose a whole number from 0 to 18446744073709551615")
	}
	o.Seed = &seed
	return nil
}

func (o *Options) setTicks(value string) error {
	ticks, err := strconv.Atoi(value)
	if err != nil || ticks < 0 {
		return errors.New("choose a whole number from 0 up")
	}
	o.Ticks = ticks
	return nil
}

func (o *Options) setSize(value string) error {
	left, right, _ := strings.Cut(strings.ToLower(value), "x")
	width, _ := strconv.Atoi(left) // a failure leaves a number that is out of range
	height, _ := strconv.Atoi(right)
	if min(width, height) < 1 || max(width, height) > largestSide {
		return fmt.Errorf("choose a size such as 1920x1080, with sides from 1 to %d", largestSide)
	}
	o.Size = image.Pt(width, height)
	return nil
}

func setPath(path *string) func(string) error {
	return func(value string) error {
		if value == "" {
			return errors.New("give a path")
		}
		*path = value
		return nil
	}
}

// UsesSaves reports whether saved games may be read, written and deleted.
func (o *Options) UsesSaves() bool {
	return !o.Headless && !o.Autoplay && o.Replay == "" && o.Record == "" && o.Seed == nil
}

// DifficultyOr returns the difficulty that was chosen last time, unless the flags name one or ask for a game that can be repeated.
func (o *Options) DifficultyOr(remembered play.Difficulty) play.Difficulty {
	if o.given["difficulty"] || !o.UsesSaves() {
		return o.Difficulty
	}
	return remembered
}

// SkipsMenu reports whether the program starts in a game.
func (o *Options) SkipsMenu() bool {
	return !o.Extras.Menu || o.given["play"] || o.Autoplay || o.Replay != "" || o.Record != ""
}
