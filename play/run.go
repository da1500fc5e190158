package play

import (
	"fmt"
	"strings"

	"missile-command/internal/inspector"
	"missile-command/internal/replay"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// Run is a match being played, with or without a window.
type Run struct {
	Match
	Stage     *stage.Stage
	Autoplay  bool           // the match's pilot plays
	Script    *replay.Replay // if set, its inputs play
	Recording *replay.Replay // if set, it gets every input

	ticks  int
	played int // how many of the script's inputs have been sent
}

// Ticks returns how many ticks have been run.
func (r *Run) Ticks() int { return r.ticks }

// ByPerson reports whether the input comes from neither a pilot nor a script.
func (r *Run) ByPerson() bool { return !r.Autoplay && r.Script == nil }

// Send gives the game an event, in the form that a replay would.
func (r *Run) Send(event scene.Event) {
	event, ok := replay.Storable(event)
	if !ok || r.Game.Over() {
		return
	}
	if r.Recording != nil {
		r.Recording.Record(r.ticks, event)
	}
	r.Game.HandleEvent(event)
}

// Step runs one tick, and reports whether there is more to run.
func (r *Run) Step() bool {
	if r.atRecordedEnd() {
		return false
	}
	r.sendScripted()
	if r.Autoplay {
		if event, ok := r.Pilot.Next(); ok {
			r.Send(event)
		}
	}
	r.Game.Update(scene.Step)
	r.ticks++
	if r.Effects != nil {
		r.Effects.Update()
	}
	r.Stage.Update()
	return !r.Finished()
}

// Finished reports whether the game is over, or is where its script stopped.
func (r *Run) Finished() bool {
	return r.Game.Over() || r.atRecordedEnd()
}

// atRecordedEnd is false for a script whose game ended: it plays on to the
// real end, wherever edits have moved that.
func (r *Run) atRecordedEnd() bool {
	if r.Script == nil || r.Script.Result == nil {
		return false
	}
	return r.ticks >= r.Script.Result.Ticks && !strings.Contains(r.Script.Result.Facts, "over=true")
}

func (r *Run) sendScripted() {
	for r.Script != nil && r.played < len(r.Script.Inputs) && r.Script.Inputs[r.played].Tick <= r.ticks {
		r.Send(r.Script.Inputs[r.played].Event)
		r.played++
	}
}

// Result returns how the game stands. Call it when the run stops.
func (r *Run) Result() replay.Result {
	if r.atRecordedEnd() {
		r.sendScripted() // what the player did after the last tick
	}
	return replay.Result{Ticks: r.ticks, Facts: fmt.Sprintf("over=%t %s", r.Game.Over(), r.Facts())}
}

// Draw draws the game between its effects and the stage's.
func (r *Run) Draw(target scene.RenderTarget) {
	target.PushView(r.Stage.View())
	if r.Effects != nil {
		r.Effects.Draw(target)
	}
	r.Game.Draw(target)
	r.Stage.Draw(target)
	target.PopView()
}

// Inspect draws the game's own notes and the inspector over them.
func (r *Run) Inspect(target scene.RenderTarget, overlay *inspector.Inspector) {
	view := scene.View{Zoom: 1}
	if game, ok := r.Game.(Viewed); ok {
		view = game.View()
	}
	overlay.Draw(target, r.Game.Scene(), view, r.Notes, r.ticks)
}
