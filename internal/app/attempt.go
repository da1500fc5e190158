package app

import (
	"cmp"
	"fmt"

	"missile-command/internal/play"
	"missile-command/internal/replay"
	"missile-command/internal/savefile"
	"missile-command/internal/sound"
	"missile-command/internal/stage"
	"missile-command/internal/storage"
	"missile-command/menu"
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

// Paused returns the pause menu.
func (t *attempt) Paused() scene.Screen {
	t.save()
	a, pause := t.app, &menu.Pause{}
	frame := menu.Frame{Backdrop: play.Frozen{Drawable: t.session}, Veil: gameVeil, Speaker: a.device}
	resume := func() scene.Screen { return t.session }
	back := func() scene.Screen { return pause }
	leave := a.homeItem()
	leave.Choose = func() scene.Screen {
		a.leave()
		return a.home()
	}
	pause.Menu = menu.Menu{Frame: frame, Title: "PAUSED", Subtitle: t.costOfLeaving() + "   ·   F3 INSPECTS THE SCENE", Back: resume, Items: []menu.Item{
		{Label: "Resume", Choose: resume},
		{Label: "How to play", Choose: func() scene.Screen {
			return menu.Help(frame, a.instructions(t.game), back, menu.Item{Label: "Back", Choose: back})
		}},
		{Label: "Settings", Choose: func() scene.Screen { return menu.Settings(frame, a.settings, back) }},
		leave,
	}}
	pause.Bare = func() bool { return a.inspector.Visible }
	pause.Step = func() (scene.Screen, bool) {
		next := t.session.Update(scene.Step)
		return next, next != scene.Screen(t.session)
	}
	return pause
}

func (t *attempt) costOfLeaving() string {
	if t.slot != nil && t.savedRevision != 0 && !t.saveFailed {
		return "THE GAME IS SAVED"
	}
	return "LEAVING ENDS THE GAME"
}

// Ended returns the Game Over screen.
func (t *attempt) Ended() scene.Screen {
	a := t.app
	a.finish()
	outcome := t.run.Outcome()
	if !t.run.Game.Over() {
		outcome = menu.Outcome{Title: "End of the replay", Won: true}
	}
	frame := menu.Frame{Backdrop: play.Frozen{Drawable: t.run}, Veil: endVeil, Speaker: a.device}
	screen := menu.NewGameOver(frame, outcome, t.board(), t.waysOn()...)
	screen.Settle = t.run.Stage.Update
	return screen
}

// waysOn returns the choices after a game. The course asks for the menu after
// each of its games, so only the others can be played again from here.
func (t *attempt) waysOn() []menu.Item {
	if t.game.Name == courseGame || !t.run.ByPerson() {
		return []menu.Item{t.app.homeItem()}
	}
	again := menu.Item{Label: "Play again", Choose: func() scene.Screen { return t.app.open(t.game) }}
	return []menu.Item{again, t.app.homeItem()}
}
