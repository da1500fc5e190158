package app

import (
	"cmp"
	"math/rand/v2"

	"missile-command/app/internal/replay"
	"missile-command/kit/stage"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// This file opens and ends games. -autoplay, -replay and -record apply to the
// first game only.

func (a *App) firstScreen() scene.Screen {
	switch {
	case a.options.autoplay || a.script != nil:
		return a.begin(a.newSession(a.options.game, a.newSetup()))
	case a.options.skipsMenu():
		return a.open(a.options.game)
	default:
		return a.mainMenu()
	}
}

// newSetup gives a random seed that is short enough to note down, unless a flag decides.
func (a *App) newSetup() play.Setup {
	const randomSeeds = 1_000_000
	setup := play.Setup{Seed: rand.Uint64N(randomSeeds), Extras: a.options.extras, Difficulty: a.options.difficulty, Stage: stage.New(a.device, a.isCalm), Names: a.names()}
	if a.script != nil {
		setup.Seed = a.script.Seed
	} else if a.options.given["seed"] {
		setup.Seed = a.options.seed
	}
	return setup
}

func (a *App) isCalm() bool { return a.settings.Calm }

func (a *App) newSession(game play.Definition, setup play.Setup) *session {
	fresh := a.sessionOf(game, setup, game.New(setup))
	if !a.hasPlayed {
		fresh.autoplay, fresh.script = a.options.autoplay, a.script
		if a.options.record != "" {
			fresh.recording = &replay.Replay{Game: game.Name, Seed: setup.Seed, Extras: formatExtras(setup.Extras)}
			if game.HasDifficulty {
				fresh.recording.Difficulty = difficultyName(setup.Difficulty)
			}
		}
	}
	return fresh
}

// begin makes next the game in progress, and returns it as a screen.
func (a *App) begin(next *session) scene.Screen {
	if err := next.check(); err != nil {
		a.failure = cmp.Or(a.failure, err)
		return nil
	}
	a.current, a.script, a.hasPlayed = next, nil, true
	return next
}

// waysOn returns the choices after a game.
func (a *App) waysOn(ended *session) []menu.Item {
	if ended.game.EndsAtMenu || !ended.byPerson() {
		return []menu.Item{a.homeItem()}
	}
	return []menu.Item{{Label: "Play again", Choose: func() scene.Screen { return a.open(ended.game) }}, a.homeItem()}
}

// finish does the paperwork for the game in progress, however it stopped.
func (a *App) finish() {
	stopped := a.current
	a.current = nil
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
	if a.current == nil {
		return
	}
	left := a.current
	a.finish()
	if holds(left.Decided) || left.slot == nil && left.outcome().Score > 0 {
		a.reportUnsaved(a.enterScore(left))
	}
}
