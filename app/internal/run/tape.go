package run

import (
	"fmt"
	"strings"

	"missile-command/app/internal/replay"
	"missile-command/scene"
)

// tape is all the input that has reached a game, or in a replay all that will.
type tape struct {
	*replay.Replay
	sent int // how many of the inputs the game has had
}

func newTape(config Config) tape {
	game, setup := config.Definition, config.Setup
	blank := &replay.Replay{Game: game.Name, Mode: game.Mode, Seed: setup.Seed, Extras: replay.FormatExtras(setup.Extras), Level: setup.Level, Start: config.State}
	if game.Choices.HasDifficulty {
		blank.Difficulty = &setup.Difficulty
	}
	return tape{Replay: blank}
}

// record adds an input, unless it comes from the tape itself.
func (t *tape) record(tick int, event scene.Event) {
	if t.sent == len(t.Inputs) {
		t.Record(tick, event)
		t.sent = len(t.Inputs)
	}
}

// endsAt is false for a replay whose game ended: it plays on to the real end, wherever edits have moved that.
func (t *tape) endsAt(tick int) bool {
	return t.Result != nil && tick >= t.Result.Ticks && !strings.Contains(t.Result.Facts, "over=true")
}

// lastTick returns the last tick of which the tape knows.
func (t *tape) lastTick() int {
	switch {
	case t.Result != nil:
		return t.Result.Ticks
	case len(t.Inputs) > 0:
		return t.Inputs[len(t.Inputs)-1].Tick
	default:
		return 0
	}
}

// FollowTape makes a run that has just started take its input from a replay.
func (r *Run) FollowTape(recording *replay.Replay) {
	r.Mode, r.tape = Replay, tape{Replay: recording}
	r.sendLastInput()
}

// WasResumed reports whether the run began from a save.
func (r *Run) WasResumed() bool { return r.tape.Start != nil }

// sendTaped sends what the tape holds for this tick.
func (r *Run) sendTaped() {
	for ; r.tape.sent < len(r.tape.Inputs) && r.tape.Inputs[r.tape.sent].Tick <= r.Ticks; r.tape.sent++ {
		r.Send(r.tape.Inputs[r.tape.sent].Event())
	}
}

// sendLastInput sends what the player did after the last tick, once a replay has reached that tick.
func (r *Run) sendLastInput() {
	if r.tape.endsAt(r.Ticks) {
		r.sendTaped()
	}
}

// Result returns how the game stands.
func (r *Run) Result() replay.Result {
	facts := fmt.Sprintf("over=%t", r.Game.Over())
	if r.Status.Facts != nil {
		facts += " " + r.Status.Facts()
	} else if r.Outcome != nil {
		facts += fmt.Sprintf(" score=%d", r.Score())
	}
	return replay.Result{Ticks: r.Ticks, Facts: facts}
}

// Recording returns the game so far as a replay.
func (r *Run) Recording() *replay.Replay {
	recorded := *r.tape.Replay
	recorded.Result = new(r.Result())
	recorded.Game, recorded.Extras, recorded.Inputs = r.Definition.Name, replay.FormatExtras(r.Setup.Extras), r.tape.Inputs[:r.tape.sent]
	return &recorded
}

// Again returns a replay of the game so far, at its start.
func (r *Run) Again() *Run {
	again := r.fromStart(r.Recording())
	again.Marks, again.furthest = r.Marks, r.furthest
	return again
}

func (r *Run) fromStart(recording *replay.Replay) *Run {
	again, _ := start(Config{Definition: r.Definition, Setup: r.Setup, State: recording.Start, Calm: r.calm}, r.speaker) // it has started from this before
	again.FollowTape(recording)
	return again
}
