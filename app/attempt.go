package app

import (
	"cmp"
	"fmt"

	"missile-command/app/internal/savefile"
	"missile-command/internal/replay"
	"missile-command/internal/storage"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// attempt is one game being played, and the play.Host of its session.
type attempt struct {
	app     *App
	game    play.Definition
	seed    uint64
	run     *play.Run
	session *play.Session

	slot          *savefile.Slot // nil if the game is not being saved
	savedRevision int
	saveFailed    bool
}

func (a *App) newSetup() play.Setup {
	var speaker sound.Speaker = sound.Silence{}
	if a.device != nil {
		speaker = a.device
	}
	return play.Setup{Seed: a.nextSeed(), Extras: a.options.extras, Stage: stage.New(speaker, a.isCalm)}
}

func (a *App) isCalm() bool { return a.settings.Calm }

// newAttempt returns a fresh game. -autoplay, -replay and -record apply to the
// first one only.
func (a *App) newAttempt(game play.Definition) *attempt {
	setup := a.newSetup()
	run := &play.Run{Match: game.New(setup), Stage: setup.Stage}
	if !a.hasPlayed {
		run.Autoplay, run.Script = a.options.autoplay, a.script
		if a.options.record != "" {
			run.Recording = &replay.Replay{Game: game.Name, Seed: setup.Seed, Extras: setup.Extras.String()}
		}
	}
	return &attempt{app: a, game: game, seed: setup.Seed, run: run}
}

// begin makes next the game in progress, and returns its screen.
func (a *App) begin(next *attempt) scene.Screen {
	next.session = play.NewSession(next.run, next.game, &a.inspector, next)
	a.current, a.script, a.hasPlayed = next, nil, true
	return next.session
}

// finish does the paperwork for the game in progress, however it stopped.
func (a *App) finish() {
	if a.current == nil {
		return
	}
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

// leave finishes a game that will not get its Game Over screen.
func (a *App) leave() {
	if left := a.current; left != nil && left.board() != nil && left.run.Decided != nil && left.run.Decided() {
		if _, _, err := left.board().File.Add(left.run.Outcome().Score); err != nil {
			a.notify(fmt.Sprintf("The score is not saved: %v", err))
		}
	}
	a.finish()
}

// board returns the list that the game's score may enter. Only a person's may.
func (t *attempt) board() *menu.Board {
	if !t.run.ByPerson() {
		return nil
	}
	return t.app.board(t.game)
}

// checkResult compares a replay that has run its course with what it recorded.
func (t *attempt) checkResult() error {
	script := t.run.Script
	if script == nil || script.Result == nil || (!t.run.Finished() && t.run.Ticks() < script.Result.Ticks) {
		return nil
	}
	if reached := t.run.Result(); !script.Result.Matches(reached) {
		return fmt.Errorf("%s no longer reaches its recorded result: recorded %s, reached %s", t.app.options.replay, script.Result, reached)
	}
	return nil
}

func (t *attempt) writeRecording() error {
	if t.run.Recording == nil {
		return nil
	}
	t.run.Recording.Result = new(t.run.Result())
	return storage.Replace(t.app.options.record, t.run.Recording.Format())
}
