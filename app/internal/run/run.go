// Package run is one game in progress: its ticks, the tape of its input, and moving
// along that tape. It knows nothing of screens or files. Its caller asks what has happened, and acts.
package run

import (
	"cmp"
	"fmt"
	"slices"

	"missile-command/app/internal/replay"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// Mode says who plays.
type Mode int

// The modes. Only a Live game keeps its score and its save.
const (
	Live      Mode = iota // a person
	Practice              // a person, who has changed the past or the pace
	Autopilot             // the match's pilot
	Replay                // the tape
)

// ByPerson reports whether a person's input reaches the game.
func (m Mode) ByPerson() bool { return m == Live || m == Practice }

// Config is what a run starts from.
type Config struct {
	Definition play.Definition
	Setup      play.Setup   // all but its Stage
	State      []byte       // a saved game to resume, or nil
	Speaker    sound.Stereo // nil for silence
	Calm       func() bool  // reports whether motion and flashes are reduced; may be nil
}

// Run is one game in progress.
type Run struct {
	play.Match
	Definition play.Definition
	Setup      play.Setup
	Mode       Mode
	Ticks      int
	Marks      []Mark

	calm     func() bool
	speaker  *speaker
	pointer  *controls.Pointer // nil if the game takes keys as they are
	tape     tape
	furthest int // the latest tick that has been reached
}

// Mark is something that happened in a game.
type Mark struct {
	Tick  int
	What  string
	Color scene.Color
}

// TickAfter returns the first tick that shows what happened.
func (m Mark) TickAfter() int { return m.Tick + 1 }

// New starts a Live game.
func New(config Config) (*Run, error) { return start(config, &speaker{out: config.Speaker}) }

func start(config Config, speaker *speaker) (r *Run, err error) {
	game, setup := config.Definition, config.Setup
	setup.Mode, setup.Stage = game.Mode, stage.New(speaker, config.Calm)
	r = &Run{Definition: game, Setup: setup, calm: config.Calm, speaker: speaker, tape: newTape(config)}
	if game.PointerReach != (mathutil.Rect{}) {
		r.pointer = controls.NewPointer(scene.Canvas().Center(), game.PointerReach)
	}
	switch {
	case setup.Level > 0 && setup.Level >= len(game.Choices.Levels):
		err = fmt.Errorf("%s has no level %d", game.Name, setup.Level)
	case config.State == nil:
		r.Match = game.New(setup)
	case game.Resume == nil:
		err = fmt.Errorf("%s is never saved", game.Name)
	default:
		r.Match, err = game.Resume(setup, config.State)
	}
	setup.Stage.OnMark = r.mark
	return r, cmp.Or(err, checkMatch(game, r.Match))
}

// checkMatch names what the game's author has left out.
func checkMatch(game play.Definition, match play.Match) error {
	switch {
	case match.Game == nil:
		return fmt.Errorf("the Match of %s has no Game", game.Name)
	case game.Resume != nil && (match.State == nil || match.Revision == nil):
		return fmt.Errorf("%s has Resume, so its Match needs State and Revision", game.Name)
	default:
		return nil
	}
}

// HandleEvent passes a person's event through the game's assistant, and then
// through the pointer that keys can move. A game may have neither.
func (r *Run) HandleEvent(event scene.Event) {
	if !r.Mode.ByPerson() {
		return
	}
	events := []scene.Event{event}
	if r.Assistant != nil {
		events = r.Assistant.Translate(event)
	}
	for _, event := range events {
		wanted := true
		if r.pointer != nil {
			event, wanted = r.pointer.Translate(event)
		}
		if wanted {
			r.Send(event)
		}
	}
}

// Send is the one way into a game: for a person, a pilot and a replay alike.
// The game gets the event in the form that a replay would give it back.
func (r *Run) Send(event scene.Event) {
	event, ok := replay.Storable(event)
	if !ok || r.Game.Over() {
		return
	}
	if r.Mode != Replay {
		r.tape.record(r.Ticks, event)
	}
	r.Game.HandleEvent(event)
}

// Step advances the game and its effects by one tick.
func (r *Run) Step() {
	if r.tape.endsAt(r.Ticks) {
		return
	}
	r.stepRules()
	if r.Effects != nil {
		r.Effects.Update()
	}
	r.Setup.Stage.Update()
	r.sendLastInput()
}

// stepRules sends the tick's input, and then advances the game.
func (r *Run) stepRules() {
	r.sendTaped()
	if pilot := r.activePilot(); pilot != nil {
		event, ok := pilot.Next()
		if ok && event.Kind == scene.MouseMoved && r.pointer != nil {
			r.pointer.Translate(event) // so that the keys steer on from there
		}
		if ok {
			r.Send(event)
		}
	}
	if r.pointer != nil {
		move, moved := r.pointer.Update()
		if moved {
			r.Send(move)
		}
	}
	r.Game.Update(scene.Step)
	r.Ticks++
	r.furthest = max(r.furthest, r.Ticks)
}

// activePilot returns whoever sends events by itself now, or nil.
func (r *Run) activePilot() play.Pilot {
	switch {
	case r.Mode == Replay || r.IsRewound():
		return nil
	case r.Mode == Autopilot:
		return r.Pilot
	default:
		return r.Assistant
	}
}

// mark notes a happening, unless its tick is being played for the second time.
func (r *Run) mark(what string, color scene.Color) {
	next := Mark{Tick: r.Ticks, What: what, Color: color}
	if !r.IsRewound() && !slices.Contains(r.Marks[len(r.marksBefore(r.Ticks)):], next) {
		r.Marks = append(r.Marks, next)
	}
}

func (r *Run) marksBefore(tick int) []Mark {
	count, _ := slices.BinarySearchFunc(r.Marks, tick, func(mark Mark, tick int) int { return cmp.Compare(mark.Tick, tick) })
	return r.Marks[:count]
}

// MarksSoFar returns what has happened up to the tick that is shown.
func (r *Run) MarksSoFar() []Mark {
	if r.IsRewound() {
		return r.marksBefore(r.Ticks)
	}
	return r.Marks
}

// Finished reports whether the game is over, or is where its replay stopped.
func (r *Run) Finished() bool { return r.Game.Over() || r.tape.endsAt(r.Ticks) }

// IsRewound reports whether the game shows its own past.
func (r *Run) IsRewound() bool { return r.Ticks < r.furthest }

// WantsEscape reports whether the game needs Esc itself.
func (r *Run) WantsEscape() bool { return r.Status.WantsEscape != nil && r.Status.WantsEscape() }

// IsDecided reports whether the score is final, although the game may still show an ending.
func (r *Run) IsDecided() bool { return r.Status.Decided != nil && r.Status.Decided() }

// IsStill reports whether the picture only changes with input.
func (r *Run) IsStill() bool {
	isGameStill := r.Status.Still != nil && r.Status.Still()
	return isGameStill && r.Setup.Stage.Still() && r.Mode.ByPerson() && (r.pointer == nil || !r.pointer.Moving())
}

// Score returns the score so far.
func (r *Run) Score() int {
	if r.Outcome == nil {
		return 0
	}
	return r.Outcome().Score
}

// speaker passes a game's sounds on, except during a seek.
type speaker struct {
	out   sound.Stereo // may be nil
	muted bool
}

func (s *speaker) Play(effect sound.Effect) { s.PlayPanned(effect, 0) }

func (s *speaker) PlayPanned(effect sound.Effect, pan float64) {
	if s.out != nil && !s.muted {
		s.out.PlayPanned(effect, pan)
	}
}
