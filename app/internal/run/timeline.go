package run

import (
	"cmp"
	"math"
	"slices"
	"time"

	"missile-command/scene"
)

const (
	// Sparks and scenery are brought up to date only in a seek's last ticks.
	effectTicks = 3 * scene.TicksPerSecond
	// A seek works for this long at a time, so that its progress can be drawn.
	seekSlice = 14 * time.Millisecond

	slowestStep, fastestStep = -2, 3
)

// Timeline moves a run in time, and sets its speed. A game is decided by its start and its
// input. So to go back, a second run plays the tape from the start, unseen and unheard, and then takes over.
type Timeline struct {
	// BeforeTick, if set, sees the scene before each tick whose effects are run.
	BeforeTick func(*scene.Scene)

	run       *Run
	seeking   bool
	goal      int
	seeker    *Run    // on its way to the goal: the run itself, or a second
	speedStep int     // the speed is two to the power of this
	owed      float64 // ticks, at a speed below 1
}

// NewTimeline returns the timeline of a run.
func NewTimeline(r *Run) *Timeline { return &Timeline{run: r} }

// Step runs one tick.
func (t *Timeline) Step() { t.step(t.run) }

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
	}
	t.seeking, t.goal = true, max(min(tick, last), 0)
}

// ContinueSeek works on the seek, if there is one, for a part of a frame.
func (t *Timeline) ContinueSeek() {
	if !t.seeking {
		return
	}
	t.run.speaker.muted = true
	defer func() { t.run.speaker.muted = false }()
	t.seeker = cmp.Or(t.seeker, t.run)
	if t.seeker.Ticks > t.goal {
		t.seeker = t.run.fromStart(t.run.tape.Replay)
	}
	for began := time.Now(); t.seeker.Ticks < t.goal && !t.seeker.Finished(); {
		if time.Since(began) > seekSlice {
			return
		}
		if t.goal-t.seeker.Ticks > effectTicks {
			t.seeker.stepRules()
		} else {
			t.step(t.seeker)
		}
	}
	t.arrive()
}

func (t *Timeline) finishSeek() {
	for t.seeking {
		t.ContinueSeek()
	}
}

func (t *Timeline) arrive() {
	r, seeker := t.run, t.seeker
	t.seeking, t.seeker = false, nil
	if seeker.furthest > r.furthest {
		r.furthest, r.Marks = seeker.furthest, seeker.Marks
	}
	r.Match, r.Setup, r.Ticks, r.tape.sent = seeker.Match, seeker.Setup, seeker.Ticks, seeker.tape.sent
	r.Setup.Stage.OnMark = r.mark
	if !r.IsRewound() && r.Mode != Replay {
		r.sendTaped() // what the player did after the last tick
	}
}

// PlayOn goes on from the tick that is shown. In a person's or a pilot's game, what came after that tick is forgotten.
func (t *Timeline) PlayOn() {
	t.finishSeek()
	r := t.run
	if !r.IsRewound() || r.Mode == Replay {
		return
	}
	r.tape.Inputs, r.furthest = r.tape.Inputs[:r.tape.sent], r.Ticks
	r.Marks = slices.DeleteFunc(r.Marks, func(mark Mark) bool { return mark.Tick >= r.Ticks })
	r.Send(scene.Event{Kind: scene.FocusLost}) // the keys that were held then are not held now
	t.beginPractice()
}

// ReturnToPresent undoes a look at the past, before the game is left.
func (t *Timeline) ReturnToPresent() {
	if (t.run.IsRewound() || t.seeking) && t.run.Mode != Replay {
		t.Seek(t.run.furthest)
		t.finishSeek()
	}
}

func (t *Timeline) beginPractice() {
	if t.run.Mode == Live {
		t.run.Mode = Practice
	}
}

// Speed returns how many ticks the run makes in one of the program's.
func (t *Timeline) Speed() float64 { return math.Pow(2, float64(t.speedStep)) }

// ChangeSpeed doubles the speed if steps is 1, and halves it if it is -1.
func (t *Timeline) ChangeSpeed(steps int) {
	t.speedStep = min(max(t.speedStep+steps, slowestStep), fastestStep)
}

// ResetSpeed goes back to the normal speed.
func (t *Timeline) ResetSpeed() { t.speedStep = 0 }

// TicksDue returns how many ticks to run now. To play at another speed is practice.
func (t *Timeline) TicksDue() int {
	if t.speedStep != 0 {
		t.beginPractice()
	}
	due, owed := math.Modf(t.owed + t.Speed())
	t.owed = owed
	return int(due)
}

// Blend turns a frame's place between two of the program's ticks into its place between two of the run's.
func (t *Timeline) Blend(blend float64) float64 {
	if t.speedStep >= 0 {
		return blend
	}
	return t.owed + t.Speed()*blend
}
