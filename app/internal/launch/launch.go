// Package launch starts and finishes runs as the flags ask. -autoplay, -replay and
// -record apply to the first run only.
package launch

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/notices"
	"missile-command/app/internal/run"
	"missile-command/app/internal/savefile"
	"missile-command/app/internal/settings"
	"missile-command/app/internal/store"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/play"
)

// Launcher starts runs.
type Launcher struct {
	Speaker sound.Stereo // nil without a window
	Random  *rand.Rand   // for the seeds of new games
	Failure error        // the first thing that went wrong, for the exit status

	options  *cli.Options
	settings *settings.Settings
	names    controls.Names
	notices  *notices.Notices
	first    *run.Run // until it has finished
	started  bool
}

// New returns a launcher whose runs follow the settings as they change.
func New(options *cli.Options, settings *settings.Settings, names controls.Names, notices *notices.Notices) *Launcher {
	return &Launcher{Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), options: options, settings: settings, names: names, notices: notices}
}

// Choice is what a player can choose before a game.
type Choice struct {
	Difficulty play.Difficulty
	Level      int
	Daily      bool // its seed is today's date, such as 20261225
}

// config gives a new game a random seed, short enough to note down, unless a flag or the date decides it.
func (l *Launcher) config(game play.Definition, choice Choice) run.Config {
	const randomSeeds = 1_000_000
	setup := play.Setup{
		Seed: l.Random.Uint64N(randomSeeds), Extras: l.options.Extras, Difficulty: choice.Difficulty, Level: choice.Level, Names: l.names,
		On: func(option play.Switch) bool { return l.settings.Switch(option.Name, option.Default) },
	}
	if choice.Daily {
		setup.Seed = dailySeed()
		game.ScoreFile = store.DailyScoreFile(game, setup.Seed)
	} else if l.options.Seed != nil {
		setup.Seed = *l.options.Seed
	}
	return run.Config{Definition: game, Setup: setup, Speaker: l.Speaker, Calm: func() bool { return l.settings.Calm }}
}

// Start returns a new run. If it cannot, it sets Failure and returns nil.
func (l *Launcher) Start(game play.Definition, choice Choice) *run.Run {
	config, begin := l.config(game, choice), run.New
	if !l.started {
		begin = l.startFirst
	}
	started, err := begin(config)
	if err != nil {
		l.Failure = cmp.Or(l.Failure, err)
		return nil
	}
	l.started = true
	return started
}

func (l *Launcher) startFirst(config run.Config) (first *run.Run, err error) {
	script := l.options.Script
	if script != nil {
		config.Setup.Seed, config.Setup.Level, config.State = script.Seed, script.Level, script.Start
	}
	first, err = run.New(config)
	switch {
	case err != nil && config.State != nil:
		return nil, fmt.Errorf("%s: its start cannot be used: %w", l.options.Replay, savefile.Explain(err))
	case err != nil:
		return nil, err
	case script != nil:
		first.FollowTape(script)
	case l.options.Autoplay && first.Pilot == nil:
		return nil, cli.UsageErrorf("-autoplay cannot go with %s, which has no Pilot", config.Definition.Name)
	case l.options.Autoplay:
		first.Mode = run.Autopilot
	}
	l.first = first
	return first, nil
}

func dailySeed() uint64 {
	year, month, day := time.Now().Date()
	return uint64(year*10_000 + int(month)*100 + day)
}

// Resume rebuilds a run from a saved state, with the seed and the difficulty that this names.
func (l *Launcher) Resume(game play.Definition, isDaily bool, state []byte) (*run.Run, error) {
	config := l.config(game, Choice{})
	config.State = state
	var began struct {
		Seed       *uint64
		Difficulty string // a game may have words of its own here, which must not hide the seed
	}
	_ = json.Unmarshal(state, &began) // the game will say what is wrong with its state
	if began.Seed != nil {
		config.Setup.Seed = *began.Seed
	}
	if isDaily { // it may be from an earlier day
		config.Definition.ScoreFile = store.DailyScoreFile(game, config.Setup.Seed)
	}
	_ = config.Setup.Difficulty.UnmarshalText([]byte(began.Difficulty)) // it stays normal, if there is none
	return run.New(config)
}

// ChoiceOf returns the choice that starts another game like one that has been played.
func ChoiceOf(played *run.Run) Choice {
	setup := played.Setup
	return Choice{Difficulty: setup.Difficulty, Level: setup.Level, Daily: store.IsDaily(played.Definition)}
}

// Demo returns a silent run of the autopilot, or nil if the game has none.
func (l *Launcher) Demo(game play.Definition) *run.Run {
	config := l.config(game, Choice{Difficulty: l.options.Difficulty})
	config.Setup.Seed, config.Speaker = l.Random.Uint64(), nil
	demo, err := run.New(config)
	if err != nil || demo.Pilot == nil {
		return nil
	}
	demo.Mode = run.Autopilot
	return demo
}

// Finish does what -replay and -record ask for a run that has stopped.
func (l *Launcher) Finish(stopped *run.Run) {
	if stopped != l.first {
		return
	}
	l.first = nil
	errs := []error{l.checkResult(stopped)}
	if l.options.Record != "" {
		errs = append(errs, l.options.WriteRecording(stopped.Recording(), l.notices.Warn))
	}
	for _, err := range errs {
		if err != nil {
			l.notices.Show(err.Error())
			l.Failure = cmp.Or(l.Failure, err)
		}
	}
}

// checkResult compares a replay that has run its course with what it recorded.
func (l *Launcher) checkResult(stopped *run.Run) error {
	script := l.options.Script
	if script == nil || script.Result == nil {
		return nil
	}
	if !stopped.Finished() && stopped.Ticks < script.Result.Ticks {
		return nil
	}
	if reached := stopped.Result(); !script.Result.Matches(reached) {
		return fmt.Errorf("%s no longer reaches its recorded result: recorded %s, reached %s", l.options.Replay, script.Result, reached)
	}
	return nil
}

// Close says so if -record has had nothing to record.
func (l *Launcher) Close() {
	if l.options.Record != "" && !l.started {
		l.notices.Warn(fmt.Sprintf("nothing is recorded in %s, because no game was started", l.options.Record))
	}
}
