package run

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"missile-command/play"
	"missile-command/scene"
)

const (
	// Sparks and scenery are brought up to date only in a seek's last ticks.
	effectTicks = 3 * scene.TicksPerSecond
	// A seek works for this long at a time, so that its progress can be drawn.
	seekSlice = 14 * time.Millisecond

	slowestStep, fastestStep = -2, 3
)

// Timeline moves a run in time, and sets its speed. A game is decided by its start and its input.
// So to go back, a second run plays the tape from the start, unseen and unheard, and then takes over.
// The game as it was at its latest tick is put aside, and comes back untouched.
type Timeline struct {
	// BeforeTick, if set, sees the scene before each tick whose effects are run.
	BeforeTick func(*scene.Scene)

	run       *Run
	present   *moment // nil unless it has been put aside
	checksums checksums
	seeking   bool
	goal      int
	seeker    *Run    // on its way to the goal: the run itself, or a second
	speedStep int     // the speed is two to the power of this
	fraction  float64 // of a tick, carried over at a speed below 1
}

// moment is a run's game at one tick.
type moment struct {
	match       play.Match
	setup       play.Setup
	ticks, sent int
}

func (r *Run) moment() *moment { return &moment{r.Match, r.Setup, r.Ticks, r.tape.sent} }

func (r *Run) show(shown *moment) {
	r.Match, r.Setup, r.Ticks, r.tape.sent = shown.match, shown.setup, shown.ticks, shown.sent
	r.Setup.Stage.OnMark = r.mark
}

// NewTimeline returns the timeline of a run.
func NewTimeline(r *Run) *Timeline { return &Timeline{run: r, checksums: checksums{}} }

// Step runs one tick.
func (t *Timeline) Step() {
	t.step(t.run)
	if t.run.Mode != Replay {
		t.checksums.note(t.run)
	}
}

func (t *Timeline) step(r *Run) {
	if t.BeforeTick != nil {
		t.BeforeTick(r.Game.Scene())
	}
	r.Step()
}

// Now returns the tick that the run is at, or that a seek has got to.
func (t *Timeline) Now() int { return cmp.Or(t.seeker, t.run).Ticks }

// Goal returns the tick that the run is at, or is on its way to.
func (t *Timeline) Goal() int {
	if t.seeking {
		return t.goal
	}
	return t.run.Ticks
}

// End returns the last tick that there is.
func (t *Timeline) End() int { return max(t.run.furthest, t.run.tape.lastTick()) }

// IsSeeking reports whether a seek has yet to arrive.
func (t *Timeline) IsSeeking() bool { return t.seeking }

// Seek sets out for a tick. It takes calls of ContinueSeek to get there.
func (t *Timeline) Seek(tick int) {
	last := t.End()
	if t.run.Mode == Replay {
		last-- // or the replay would end
	} else if t.present == nil {
		t.present = t.run.moment()
	}
	t.seeking, t.goal = true, max(min(tick, last), 0)
}

// SeekMark sets out for the next mark, or for the one before if step is -1.
func (t *Timeline) SeekMark(step int) {
	earlier, passed := t.run.marksBefore(t.Goal()-1), len(t.run.marksBefore(t.Goal()))
	if step < 0 && len(earlier) > 0 {
		t.Seek(earlier[len(earlier)-1].TickAfter())
	} else if step > 0 && passed < len(t.run.Marks) {
		t.Seek(t.run.Marks[passed].TickAfter())
	}
}

// ContinueSeek works on the seek, if there is one, for a part of a frame. If the game
// does not repeat itself, it returns to the present, and says so with an error.
func (t *Timeline) ContinueSeek() error {
	if !t.seeking {
		return nil
	}
	if t.present != nil && t.goal == t.present.ticks {
		t.ReturnToPresent()
		return nil
	}
	t.run.speaker.muted = true
	defer func() { t.run.speaker.muted = false }()
	t.seeker = cmp.Or(t.seeker, t.run)
	if t.seeker.Ticks > t.goal {
		t.seeker = t.run.fromStart(t.run.tape.Replay)
	}
	for began := time.Now(); t.seeker.Ticks < t.goal && !t.seeker.Finished(); {
		if time.Since(began) > seekSlice {
			return nil
		}
		t.stepSeeker()
		if t.present != nil && (t.seeker.Finished() || !t.checksums.agree(t.seeker)) {
			tick := t.seeker.Ticks
			t.ReturnToPresent()
			return fmt.Errorf("played again from the start, the game was different at tick %d", tick)
		}
	}
	t.arrive()
	return nil
}

func (t *Timeline) stepSeeker() {
	if t.goal-t.seeker.Ticks > effectTicks {
		t.seeker.stepRules()
	} else {
		t.step(t.seeker)
	}
}

func (t *Timeline) arrive() {
	r, seeker := t.run, cmp.Or(t.seeker, t.run)
	t.seeking, t.seeker = false, nil
	if seeker.furthest > r.furthest {
		r.furthest, r.Marks = seeker.furthest, seeker.Marks
	}
	r.show(seeker.moment())
}

// ReturnToPresent undoes a look at the past. A replay has no present, and stays where it is.
func (t *Timeline) ReturnToPresent() {
	if t.present != nil {
		t.run.show(t.present)
		t.present, t.seeking, t.seeker = nil, false, nil
	}
}

// PlayOn goes on from the tick that is shown, or that a seek has got to. In a person's
// or a pilot's game, what came after that tick is forgotten.
func (t *Timeline) PlayOn() {
	t.arrive()
	t.present = nil
	r := t.run
	if !r.IsRewound() || r.Mode == Replay {
		return
	}
	r.tape.Inputs, r.furthest = r.tape.Inputs[:r.tape.sent], r.Ticks
	r.Marks = r.marksBefore(r.Ticks)
	r.Send(scene.Event{Kind: scene.FocusLost}) // the keys that were held then are not held now
}

// GivesAdvantage reports whether to play on now would be practice: from the past, or at another speed.
func (t *Timeline) GivesAdvantage() bool { return t.run.IsRewound() || t.speedStep != 0 }

// Speed returns how many ticks the run makes in one of the program's.
func (t *Timeline) Speed() float64 { return math.Pow(2, float64(t.speedStep)) }

// ChangeSpeed doubles the speed if steps is 1, and halves it if it is -1.
func (t *Timeline) ChangeSpeed(steps int) {
	t.speedStep = min(max(t.speedStep+steps, slowestStep), fastestStep)
}

// ResetSpeed goes back to the normal speed.
func (t *Timeline) ResetSpeed() { t.speedStep = 0 }

// TakeTicks returns how many ticks to run in this one of the program's.
func (t *Timeline) TakeTicks() int {
	due, fraction := math.Modf(t.fraction + t.Speed())
	t.fraction = fraction
	return int(due)
}

// Blend turns a frame's place between two of the program's ticks into its place between two of the run's.
func (t *Timeline) Blend(blend float64) float64 {
	if t.speedStep >= 0 {
		return blend
	}
	return t.fraction + t.Speed()*blend
}
