package app

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"missile-command/play"
)

const (
	defaultHeadlessTicks = 1_000_000
	noLimit              = -1
	largestSide          = 8192 // pixels
)

// options are the command line.
type options struct {
	program    Program
	extras     play.Extras
	game       play.Definition
	difficulty play.Difficulty
	seed       uint64
	ticks      int
	size       image.Point
	scores     string
	data       string
	record     string
	replay     string
	screenshot string
	tool       play.Tool // the one that was asked for, if any
	toolFile   string

	headless, autoplay, fullscreen, mute, inspector bool
	listScores, version, help                       bool

	given map[string]bool // the flags that were named
}

// usageError is a mistake on the command line.
type usageError struct{ error }

func (o *options) flags() *flag.FlagSet {
	set := flag.NewFlagSet(o.program.Name, flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.Func("extras", "the course's extras, as a `LIST`: all (default), none, or any of "+extraNames, o.setExtras)
	set.Func("play", "skip the menu and start `GAME`: "+o.program.gameNames(), o.setGame)
	set.Func("difficulty", "the `LEVEL` of a game that has one: easy, normal (default) or hard", o.setDifficulty)
	set.Func("seed", "start from seed `N`: the same seed and input give the same game", o.setSeed)
	set.Func("ticks", "stop after `N` ticks, of which there are 60 a second (with -headless, default 1000000)", o.setTicks)
	set.Func("size", "the window's or the screenshot's size, as `WIDTHxHEIGHT`", o.setSize)
	set.Func("scores", "keep "+titleOf(o.program.Games[0])+"'s scores in `FILE`", setPath(&o.scores))
	set.Func("data", "keep scores, settings and saves in the folder `DIR`", setPath(&o.data))
	set.Func("record", "write the game to `FILE` as a replay", setPath(&o.record))
	set.Func("replay", "play the replay in `FILE`", setPath(&o.replay))
	set.Func("screenshot", "save the last frame as `FILE.png`", setPath(&o.screenshot))
	set.BoolVar(&o.headless, "headless", false, "run one game with no display and print its result")
	set.BoolVar(&o.autoplay, "autoplay", false, "let the autopilot play")
	set.BoolVar(&o.fullscreen, "fullscreen", false, "start in full screen")
	set.BoolVar(&o.mute, "mute", false, "start without sound")
	set.BoolVar(&o.inspector, "inspector", false, "start with the inspector showing")
	set.BoolVar(&o.listScores, "list-scores", false, "print the high scores and exit")
	set.BoolVar(&o.version, "version", false, "print the version and exit")
	for _, game := range o.program.Games {
		for _, tool := range game.Tools {
			set.Func(tool.Flag, tool.Usage, func(path string) error {
				o.tool = tool
				return setPath(&o.toolFile)(path)
			})
		}
	}
	return set
}

func parseFlags(program Program, arguments []string) (*options, error) {
	o := &options{program: program, extras: allExtras(), game: program.Games[0], ticks: noLimit, given: map[string]bool{}}
	set := o.flags()
	err := set.Parse(arguments)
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
		err = o.checkCombination()
	}
	if err != nil {
		return nil, usageError{err}
	}
	return o, nil
}

func (o *options) checkCombination() error {
	for _, other := range []string{"seed", "extras", "play", "difficulty", "autoplay"} {
		if o.given["replay"] && o.given[other] {
			return fmt.Errorf("-%s cannot go with -replay, whose file decides the game, the seed, the extras and the input", other)
		}
	}
	if o.given["difficulty"] && (o.skipsMenu() || o.headless) && !o.game.HasDifficulty {
		return fmt.Errorf("-difficulty cannot go with %s, which has only one", o.game.Name)
	}
	return nil
}

func flagNames(set *flag.FlagSet) string {
	var names []string
	set.VisitAll(func(known *flag.Flag) { names = append(names, "-"+known.Name) })
	return strings.Join(names, " ") + " -h"
}

func (o *options) usage() string {
	var text strings.Builder
	text.WriteString(o.program.title())
	if len(o.program.Games) > 1 {
		text.WriteString(", and more games on the same Scene")
	}
	text.WriteString(".\n\nUsage: " + o.program.Name + " [flags]\n\n")
	set := o.flags()
	set.SetOutput(&text)
	set.PrintDefaults()
	return text.String()
}

func (o *options) setExtras(value string) (err error) {
	o.extras, err = parseExtras(value)
	return err
}

func (o *options) setDifficulty(value string) (err error) {
	o.difficulty, err = parseDifficulty(value)
	return err
}

func (o *options) setGame(value string) (err error) {
	o.game, err = o.program.findGame(value)
	return err
}

// setFromReplay takes a replay's line as the flag of the same meaning.
func (o *options) setFromReplay(key, value string) error {
	switch key {
	case "game":
		return o.setGame(value)
	case "difficulty":
		return o.setDifficulty(value)
	default:
		return o.setExtras(value)
	}
}

func (o *options) setSeed(value string) (err error) {
	if o.seed, err = strconv.ParseUint(value, 10, 64); err != nil {
		return errors.New("choose a whole number from 0 to 18446744073709551615")
	}
	return nil
}

func (o *options) setTicks(value string) (err error) {
	if o.ticks, err = strconv.Atoi(value); err != nil || o.ticks < 0 {
		return errors.New("choose a whole number from 0 up")
	}
	return nil
}

func (o *options) setSize(value string) error {
	left, right, _ := strings.Cut(strings.ToLower(value), "x")
	width, _ := strconv.Atoi(left) // a failure leaves a number that is out of range
	height, _ := strconv.Atoi(right)
	if min(width, height) < 1 || max(width, height) > largestSide {
		return fmt.Errorf("choose a size such as 1920x1080, with sides from 1 to %d", largestSide)
	}
	o.size = image.Pt(width, height)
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

// usesSaves reports whether saved games may be read, written and deleted.
func (o *options) usesSaves() bool {
	return !o.headless && !o.autoplay && o.replay == "" && o.record == "" && !o.given["seed"]
}

// skipsMenu reports whether the program starts in a game.
func (o *options) skipsMenu() bool {
	return !o.extras.Menu || o.given["play"] || o.autoplay || o.replay != "" || o.record != ""
}
