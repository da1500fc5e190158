package app

import (
	"fmt"

	"missile-command/app/internal/replay"
	"missile-command/app/internal/savefile"
	"missile-command/kit/controls"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// session is one game in progress, and the scene.Screen on which it is played.
type session struct {
	play.Match
	app     *App
	game    play.Definition
	seed    uint64
	stage   *stage.Stage
	pointer *controls.Pointer // nil if the game takes keys as they are
	ticks   int

	autoplay  bool           // the match's pilot plays
	script    *replay.Replay // if set, its inputs play
	played    int            // how many of those have been sent
	recording *replay.Replay // if set, it gets every input

	slot                  *savefile.Slot // nil if the game is not being saved
	savedRevision         int
	savedState            []byte
	saveWaits, saveFailed bool
}

func (a *App) sessionOf(game play.Definition, setup play.Setup, match play.Match) *session {
	s := &session{Match: match, app: a, game: game, seed: setup.Seed, stage: setup.Stage}
	if game.PointerReach != (mathutil.Rect{}) {
		s.pointer = controls.NewPointer(scene.Canvas().Center(), game.PointerReach)
	}
	return s
}

// HandleEvent pauses, or passes a person's input on to the game.
func (s *session) HandleEvent(event scene.Event) scene.Screen {
	pauses := s.pausesOn(event)
	if pauses {
		// Keys may be released during the pause, where the game would not see it.
		event = scene.Event{Kind: scene.FocusLost}
	}
	wanted := s.byPerson()
	if wanted && s.pointer != nil {
		event, wanted = s.pointer.Translate(event)
	}
	if wanted {
		s.send(event)
	}
	if !pauses {
		return s
	}
	s.save()
	return s.app.pauseMenu(s)
}

// send is the one way into a game: for a person, a pilot and a replay alike.
// The game gets the event in the form that a replay would give it back.
func (s *session) send(event scene.Event) {
	event, ok := replay.Storable(event)
	if !ok || s.Game.Over() {
		return
	}
	if s.recording != nil {
		s.recording.Record(s.ticks, event)
	}
	s.Game.HandleEvent(event)
}

func (s *session) pausesOn(event scene.Event) bool {
	if !s.byPerson() {
		return controls.Pauses(event)
	}
	if holds(s.WantsEscape) && event.Presses(scene.KeyEscape) {
		return false
	}
	return controls.Pauses(event) || event.Kind == scene.FocusLost
}

// Update runs one tick, and leads to Game Over after the last.
func (s *session) Update(float64) scene.Screen {
	next, _ := s.tick()
	return next
}

func (s *session) tick() (next scene.Screen, ended bool) {
	if s.step(); s.finished() {
		s.app.finish()
		return s.app.gameOver(s), true
	}
	s.saveIfDue()
	return s, false
}

// step sends the tick's input, and then advances the game and its effects.
func (s *session) step() {
	if s.atRecordedEnd() {
		return
	}
	s.sendScripted()
	if s.autoplay {
		if event, ok := s.Pilot.Next(); ok {
			s.send(event)
		}
	} else if s.pointer != nil {
		if move, moved := s.pointer.Update(); moved {
			s.send(move)
		}
	}
	s.Game.Update(scene.Step)
	s.ticks++
	if s.Effects != nil {
		s.Effects.Update()
	}
	s.stage.Update()
}

func (s *session) byPerson() bool { return !s.autoplay && s.script == nil }

// finished reports whether the game is over, or is where its script stopped.
func (s *session) finished() bool { return s.Game.Over() || s.atRecordedEnd() }

func (s *session) outcome() menu.Outcome {
	switch {
	case s.script != nil && !s.Game.Over():
		return menu.Outcome{Title: "End of the replay", Won: true}
	case s.Outcome == nil:
		return menu.Outcome{Title: "Game Over"}
	default:
		return s.Outcome()
	}
}

// check names what the game's author has left out.
func (s *session) check() error {
	switch {
	case s.Game == nil:
		return fmt.Errorf("the Match of %s has no Game", s.game.Name)
	case s.game.Resume != nil && (s.State == nil || s.Revision == nil):
		return fmt.Errorf("%s has Resume, so its Match needs State and Revision", s.game.Name)
	case s.autoplay && s.Pilot == nil:
		return usageError{fmt.Errorf("-autoplay cannot go with %s, which has no Pilot", s.game.Name)}
	default:
		return nil
	}
}

// holds reports whether an optional condition of a match is there and true.
func holds(condition func() bool) bool { return condition != nil && condition() }
