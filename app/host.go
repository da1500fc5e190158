package app

import (
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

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
