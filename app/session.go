package app

import (
	"missile-command/app/internal/replay"
	"missile-command/kit/controls"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// session is one game in progress, and the scene.Screen on which it is played.
type session struct {
	play.Match
	app     *App
	game    play.Definition
	setup   play.Setup
	pointer *controls.Pointer // nil if the game takes keys as they are
	ticks   int

	tape   *replay.Replay // all that has reached the game, or in a replay all that will
	played int            // how many of the tape's inputs have been sent

	autoplay bool         // the match's pilot plays
	watching bool         // the tape plays
	records  bool         // -record wants this game
	after    scene.Screen // the Game Over screen from which it is being watched again, or nil
	daily    bool
	best     int // the score to beat, or 0

	timeline
	saving
}

// HandleEvent pauses, or passes a person's input on to the game.
func (s *session) HandleEvent(event scene.Event) scene.Screen {
	pauses, next := s.pausesOn(event), event
	if pauses {
		// Keys may be released during the pause, where the game would not see it.
		next = scene.Event{Kind: scene.FocusLost}
	}
	if !s.overlayTakes(next) && s.byPerson() {
		for _, translated := range s.translate(next) {
			s.send(translated)
		}
	}
	if pauses {
		return s.app.pause(s, event)
	}
	return s
}

// translate passes a person's event through the game's assistant, and then
// through the pointer that keys can move. A game may have neither.
func (s *session) translate(event scene.Event) []scene.Event {
	events := []scene.Event{event}
	if s.Assistant != nil {
		events = s.Assistant.Translate(event)
	}
	if s.pointer == nil {
		return events
	}
	var pointed []scene.Event
	for _, event := range events {
		if next, wanted := s.pointer.Translate(event); wanted {
			pointed = append(pointed, next)
		}
	}
	return pointed
}

// send is the one way into a game: for a person, a pilot and a replay alike.
// The game gets the event in the form that a replay would give it back.
func (s *session) send(event scene.Event) {
	event, ok := replay.Storable(event)
	if !ok || s.Game.Over() {
		return
	}
	if !s.watching && s.played == len(s.tape.Inputs) {
		s.tape.Record(s.ticks, event)
		s.played = len(s.tape.Inputs)
	}
	s.Game.HandleEvent(event)
}

func (s *session) pausesOn(event scene.Event) bool {
	switch {
	case s.showsTimeline() && asksForTimeline(event):
		return true
	case !s.byPerson():
		return controls.Pauses(event) || event.Presses(scene.KeySpace)
	case holds(s.WantsEscape) && event.Presses(scene.KeyEscape):
		return false
	default:
		return controls.Pauses(event) || event.Kind == scene.FocusLost
	}
}

// Update runs the ticks that are due at the chosen speed: usually one.
func (s *session) Update(float64) scene.Screen {
	for range s.ticksDue() {
		if next, ended := s.tick(); ended {
			return next
		}
	}
	return s
}

// tick runs one tick, and leads to Game Over after the last.
func (s *session) tick() (next scene.Screen, ended bool) {
	s.app.inspector.BeforeTick(s.Game.Scene())
	if s.step(); !s.finished() {
		s.saveIfDue()
		return s, false
	}
	s.app.finish()
	if s.after != nil {
		return s.after, true
	}
	return s.app.gameOver(s), true
}

// step advances the game and its effects.
func (s *session) step() {
	if s.atRecordedEnd() {
		return
	}
	s.stepRules()
	if s.Effects != nil {
		s.Effects.Update()
	}
	s.setup.Stage.Update()
}

// stepRules sends the tick's input, and then advances the game.
func (s *session) stepRules() {
	s.sendTaped()
	if pilot := s.activePilot(); pilot != nil {
		if event, ok := pilot.Next(); ok {
			s.send(event)
		}
	}
	if s.pointer != nil {
		if move, moved := s.pointer.Update(); moved {
			s.send(move)
		}
	}
	s.Game.Update(scene.Step)
	s.ticks++
	s.furthest = max(s.furthest, s.ticks)
}

// activePilot returns whoever sends events by itself now, or nil.
func (s *session) activePilot() play.Pilot {
	switch {
	case s.watching || s.isRewound():
		return nil
	case s.autoplay:
		return s.Pilot
	default:
		return s.Assistant
	}
}

func (s *session) byPerson() bool { return !s.autoplay && !s.watching }

// finished reports whether the game is over, or is where its replay stopped.
func (s *session) finished() bool { return s.Game.Over() || s.atRecordedEnd() }

func (s *session) outcome() menu.Outcome {
	switch {
	case s.watching && !s.Game.Over():
		return menu.Outcome{Title: "End of the replay", Won: true}
	case s.Outcome == nil:
		return menu.Outcome{Title: "Game Over"}
	case s.practice:
		outcome := s.Outcome()
		outcome.Lines = append(outcome.Lines, "This was a practice game, so no score is kept")
		return outcome
	default:
		return s.Outcome()
	}
}

// holds reports whether an optional condition of a match is there and true.
func holds(condition func() bool) bool { return condition != nil && condition() }
