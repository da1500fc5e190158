package pilot

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/paint"
	"missile-command/compare/internal/play/frames"
	"missile-command/mathutil"
)

// The pilot looks at the screen so many times in a second of the game's time.
const stepsPerSecond = 30

// run is one start of the program, with a mouse, a keyboard and a recorder.
// After the program has ended, its methods return at once.
type run struct {
	*machine.Session
	Frame     frames.Frame // the latest
	kinds     map[string]frames.Kind
	rate      int
	closeLook float64 // from this time on, if it is not 0, every frame is looked at
	recording frames.Recording
	tracker   *frames.Tracker
}

// record throws away what was seen so far, and begins at the current frame.
func (r *run) record() {
	r.recording, r.tracker = frames.Recording{}, &frames.Tracker{}
	r.keepFrame()
}

func (r *run) keepFrame() {
	if !r.Running() {
		r.recording.Exited = r.End().Returned
		return
	}
	r.Frame = frames.Read(r.Session.Frame, r.kinds)
	if r.Session.Frame.WantsLine {
		r.Type("Ann\n")
	}
	r.recording.Frames = append(r.recording.Frames, r.Frame)
	r.tracker.Add(r.Frame)
}

// isBroken reports whether the program has crashed, or has had to be stopped.
func (r *run) isBroken() bool { return !r.Running() && !r.End().Returned }

func (r *run) framesPerStep() int {
	if 0 < r.closeLook && r.closeLook <= r.Frame.Time && !r.Frame.Still {
		return 1
	}
	return max(int(math.Round(float64(r.rate)/stepsPerSecond)), 1)
}

func (r *run) step() {
	r.Run(float64(r.framesPerStep())/float64(r.rate), r.rate)
	r.keepFrame()
}

// picture takes a step, and returns a JPEG of it.
func (r *run) picture() []byte {
	r.step()
	var data bytes.Buffer
	size := image.Pt(int(r.Frame.Size.X), int(r.Frame.Size.Y))
	if size.X*size.Y == 0 || jpeg.Encode(&data, paint.Frame(size, r.Session.Frame.Calls), nil) != nil {
		return nil
	}
	return data.Bytes()
}

// waitFor steps until done is true, for at most so many seconds. It returns whether that happened.
func (r *run) waitFor(seconds float64, done func() bool) bool {
	for end := r.Frame.Time + seconds; !done(); r.step() {
		if !r.Running() || r.Frame.Time >= end {
			return false
		}
	}
	return true
}

func (r *run) wait(seconds float64) { r.waitFor(seconds, func() bool { return false }) }

func (r *run) isPlaying() bool { return r.Running() && r.Frame.IsPlay() }

func (r *run) hasEnded() bool { return !r.Running() || r.recording.HasJustEnded() }

// at returns the point at these shares of the window's width and height.
func (r *run) at(across, down float64) mathutil.Vector {
	return mathutil.Vector{X: across * r.Frame.Size.X, Y: down * r.Frame.Size.Y}
}

func (r *run) point(at mathutil.Vector) {
	r.Send(machine.Event{Kind: machine.MouseMoved, X: int32(math.Round(at.X)), Y: int32(math.Round(at.Y))})
}

// click takes two steps: one with the button down, and one with it up.
func (r *run) click(at mathutil.Vector) {
	r.recording.Clicks = append(r.recording.Clicks, frames.Click{Time: r.Frame.Time, At: at})
	r.point(at)
	r.Send(machine.Event{Kind: machine.ButtonPressed})
	r.step()
	r.Send(machine.Event{Kind: machine.ButtonReleased})
	r.step()
}

func (r *run) press(key Key) {
	r.Send(machine.Event{Kind: machine.KeyPressed, Code: int32(key.code)})
	if key.letter != 0 {
		r.Send(machine.Event{Kind: machine.TextEntered, Code: key.letter})
	}
	r.step()
	r.Send(machine.Event{Kind: machine.KeyReleased, Code: int32(key.code)})
	r.step()
}

// awaitAttack waits for the first meteorite, since a game may ignore clicks while it shows a banner.
func (r *run) awaitAttack() bool {
	const longestCalm = 8
	return r.waitFor(longestCalm, func() bool { return len(r.tracker.Flying(frames.Meteorite)) > 0 })
}

// shoot clicks, and returns whether a new missile flew.
func (r *run) shoot(at mathutil.Vector) bool {
	before := len(r.tracker.Tracks(frames.Missile))
	r.click(at)
	return r.waitFor(frames.LongestReaction, func() bool { return len(r.tracker.Tracks(frames.Missile)) > before })
}

// awaitArrival waits until no missile flies.
func (r *run) awaitArrival() {
	const longestFlight = 8
	r.waitFor(longestFlight, func() bool { return len(r.tracker.Flying(frames.Missile)) == 0 })
}

// closeWindow gives the program time to end by itself.
func (r *run) closeWindow() {
	const longestFarewell = 6
	r.Send(machine.Event{Kind: machine.Closed})
	r.wait(longestFarewell)
}
