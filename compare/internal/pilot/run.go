package pilot

import (
	"math"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// The pilot looks at the screen so often, in seconds of the game's time.
const step = 1.0 / 30

// SFML's numbers for the mouse's buttons.
const leftButton, rightButton = 0, 1

// run is one start of the program, with a mouse, a keyboard and a recorder.
// After the program has ended, its methods return at once.
type run struct {
	*machine.Session
	inputs    Inputs
	guide     recording.Guide
	rate      int
	fireWith  int32
	names     int // how many games have been given a player's name
	isAltered bool
	typing    typing

	seen *recording.Recording
	also *recording.Recording // if not nil, it gets the frames too
}

func (p *pilot) newRun(setup machine.Setup) *run {
	r := &run{Session: p.Program.Start(p.ctx, setup), inputs: p.Inputs, guide: p.trials.Guide, rate: p.trials.Rate}
	r.names = setup.Seed
	if p.trials.RightButton {
		r.fireWith = rightButton
	}
	r.recordOutsideGame()
	return r
}

// record begins the recording of a game, at the current frame.
func (r *run) record() {
	r.seen = recording.New(r.guide)
	r.keepFrame()
}

// recordOutsideGame begins a recording that is not of one game, and so has no end.
func (r *run) recordOutsideGame() {
	r.seen = recording.New(r.guide.ForMotion())
	r.keepFrame()
}

func (r *run) keepFrame() {
	if !r.Running() {
		r.seen.Exited = r.End().Returned
		if r.seen.Exited && !r.seen.HasEnded() {
			r.seen.End = r.now() + step
		}
		return
	}
	r.seen.Add(r.Frame)
	if r.also != nil {
		r.also.Add(r.Frame)
	}
}

func (r *run) screen() recording.Screen { return r.seen.Last() }

func (r *run) now() float64 { return r.Frame.Time }

func (r *run) step() {
	r.Run(step, r.rate)
	r.keepFrame()
}

// waitFor steps until done is true, for at most so many seconds. It returns whether that happened.
func (r *run) waitFor(seconds float64, done func() bool) bool {
	for end := r.now() + seconds; !done(); r.step() {
		if !r.Running() || r.now() >= end {
			return false
		}
	}
	return true
}

func (r *run) wait(seconds float64) { r.waitFor(seconds, func() bool { return false }) }

// playFor waits, but not beyond the end of the game.
func (r *run) playFor(seconds float64) { r.waitFor(seconds, r.hasEnded) }

func (r *run) hasEnded() bool { return !r.Running() || r.seen.HasEnded() }

func (r *run) note(name string, at mathutil.Vector) {
	r.seen.Inputs = append(r.seen.Inputs, recording.Input{Time: r.now(), Name: name, At: at})
}

func (r *run) point(at mathutil.Vector) {
	r.Send(machine.Event{Kind: machine.MouseMoved, X: int32(math.Round(at.X)), Y: int32(math.Round(at.Y))})
}

// clickWith takes three steps, by when any missile has been seen to move.
func (r *run) clickWith(button int32, at mathutil.Vector) {
	r.note("", at)
	r.point(at)
	r.Send(machine.Event{Kind: machine.ButtonPressed, Code: button})
	r.step()
	r.Send(machine.Event{Kind: machine.ButtonReleased, Code: button})
	r.step()
	r.step()
}

func (r *run) press(key Key) {
	r.note(key.name, mathutil.Vector{})
	r.Send(machine.Event{Kind: machine.KeyPressed, Code: key.code})
	if key.letter != 0 {
		r.Send(machine.Event{Kind: machine.TextEntered, Code: key.letter})
	}
	r.step()
	r.Send(machine.Event{Kind: machine.KeyReleased, Code: key.code})
	r.step()
}

// typeLine answers the console.
func (r *run) typeLine(line string) {
	r.note(line+" ⏎", mathutil.Vector{})
	r.Type(line + "\n")
	r.step()
}

func (r *run) isUnderAttack() bool { return len(r.seen.Flying(recording.Meteorite)) > 0 }

// awaitAttack waits for the first meteorite, since a game may ignore clicks while it shows a banner.
func (r *run) awaitAttack() {
	const longestOpening = 8
	r.waitFor(longestOpening, func() bool { return r.isUnderAttack() || r.hasEnded() || r.Frame.WantsLine })
}

// shoot clicks, and returns the missile that flew, or nil.
func (r *run) shoot(at mathutil.Vector) *recording.Track {
	clicked := r.now()
	var fired *recording.Track
	r.clickWith(r.fireWith, at)
	r.waitFor(clicked+recording.LongestReaction-r.now(), func() bool {
		for _, missile := range r.seen.Flying(recording.Missile) {
			if missile.Samples[1].Time > clicked {
				fired = missile
			}
		}
		return fired != nil
	})
	return fired
}

// awaitArrival waits until no missile flies.
func (r *run) awaitArrival() {
	const longestFlight = 6
	r.waitFor(longestFlight, func() bool { return r.hasEnded() || len(r.seen.Flying(recording.Missile)) == 0 })
}

// closeWindow gives the program time to end by itself. It may open another window, or ask something, on its way.
func (r *run) closeWindow() {
	const tries, patience = 4, 1.6
	if !r.Running() {
		return
	}
	r.recordOutsideGame()
	for range tries {
		if r.Frame.WantsLine {
			r.typeLine(r.playerName())
		}
		r.Send(machine.Event{Kind: machine.Closed})
		r.wait(patience)
	}
}
