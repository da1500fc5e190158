package app

import (
	"cmp"
	"fmt"

	"missile-command/app/internal/replay"
	"missile-command/app/internal/savefile"
	"missile-command/kit/controls"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// This file opens and ends games. -autoplay, -replay and -record apply to the
// first game only.

func (a *App) firstScreen() scene.Screen {
	switch {
	case a.options.autoplay || a.script != nil:
		return a.begin(a.options.game, a.newSetup(), nil)
	case a.options.skipsMenu():
		return a.open(a.options.game)
	default:
		return a.mainMenu()
	}
}

// newSetup gives a random seed that is short enough to note down, unless a flag decides.
func (a *App) newSetup() play.Setup {
	const randomSeeds = 1_000_000
	setup := play.Setup{Seed: a.random.Uint64N(randomSeeds), Extras: a.options.extras, Difficulty: a.options.difficulty, Names: a.names()}
	if a.script != nil {
		setup.Seed, setup.Level = a.script.Seed, a.script.Level
	} else if a.options.given["seed"] {
		setup.Seed = a.options.seed
	}
	return setup
}

// newSession starts a game, or resumes it from a saved state if that is not nil.
func (a *App) newSession(game play.Definition, setup play.Setup, state []byte) (s *session, err error) {
	setup.Stage = stage.New(speaker{a}, func() bool { return a.settings.Calm })
	setup.On = a.isOn
	s = &session{app: a, game: game, setup: setup}
	s.tape = &replay.Replay{Game: game.Name, Seed: setup.Seed, Extras: formatExtras(setup.Extras), Level: setup.Level, Start: state}
	if game.HasDifficulty {
		s.tape.Difficulty = difficultyName(setup.Difficulty)
	}
	if game.PointerReach != (mathutil.Rect{}) {
		s.pointer = controls.NewPointer(scene.Canvas().Center(), game.PointerReach)
	}
	switch {
	case setup.Level > 0 && setup.Level >= len(game.Levels):
		err = fmt.Errorf("%s has no level %d", game.Name, setup.Level)
	case state == nil:
		s.Match = game.New(setup)
	case game.Resume == nil:
		err = fmt.Errorf("%s is never saved", game.Name)
	default:
		s.Match, err = game.Resume(setup, state)
	}
	setup.Stage.OnMark = s.mark
	return s, cmp.Or(err, s.check())
}

// check names what the game's author has left out.
func (s *session) check() error {
	switch {
	case s.Game == nil:
		return fmt.Errorf("the Match of %s has no Game", s.game.Name)
	case s.game.Resume != nil && (s.State == nil || s.Revision == nil):
		return fmt.Errorf("%s has Resume, so its Match needs State and Revision", s.game.Name)
	default:
		return nil
	}
}

// begin starts the next game, and returns its screen. The slot may be nil. If
// the game cannot start, it returns nil, which quits.
func (a *App) begin(game play.Definition, setup play.Setup, slot *savefile.Slot) scene.Screen {
	var state []byte
	if a.script != nil {
		state = a.script.Start
	}
	next, err := a.newSession(game, setup, state)
	if err != nil && state != nil {
		err = fmt.Errorf("%s: its start cannot be used: %w", a.options.replay, savefile.Explain(err))
	}
	if err == nil && !a.hasPlayed {
		err = next.obeyFlags()
	}
	if err != nil {
		a.failure = cmp.Or(a.failure, err)
		return nil
	}
	next.slot = slot
	return a.enter(next)
}

func (s *session) obeyFlags() error {
	s.autoplay, s.records = s.app.options.autoplay, s.app.options.record != ""
	if s.app.script != nil {
		s.tape, s.watching = s.app.script, true
	}
	if s.autoplay && s.Pilot == nil {
		return usageError{fmt.Errorf("-autoplay cannot go with %s, which has no Pilot", s.game.Name)}
	}
	return nil
}

// enter makes next the game in progress.
func (a *App) enter(next *session) scene.Screen {
	a.current, a.script, a.hasPlayed = next, nil, true
	if next.byPerson() && a.device != nil {
		next.best = a.bestScore(next.game)
	}
	return next
}

// finish does the paperwork for the game in progress, however it stopped.
func (a *App) finish() {
	stopped := a.current
	a.current = nil
	a.inspector.Forget()
	stopped.save()
	for _, err := range []error{stopped.checkResult(), stopped.writeRecording()} {
		if err != nil {
			a.show(err.Error())
			a.failure = cmp.Or(a.failure, err)
		}
	}
}

// leave finishes the game in progress, if there is one, without a Game Over
// screen. Its score counts, unless the game is saved and can go on.
func (a *App) leave() {
	left := a.current
	if left == nil {
		return
	}
	if (left.isRewound() || left.seeking) && !left.watching { // to look at the past is not to undo it
		left.seek(left.furthest)
		left.pursue(forever)
	}
	a.finish()
	if holds(left.Decided) || left.slot == nil && left.outcome().Score > 0 {
		a.reportUnsaved(a.enterScore(left))
	}
}
