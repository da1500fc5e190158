package machine

import (
	"context"
	"errors"

	"missile-command/compare/internal/disk"
)

// Session is one run of a game, which goes on only when it is told to. After it has ended, orders do nothing.
type Session struct {
	Frame Frame // the latest

	ctx     context.Context
	program *Program
	setup   Setup
	process *process
	orders  []order // all so far
	next    order
}

// Setup is what a run begins with.
type Setup struct {
	Disk   *disk.Disk // which the run does not change: see [Session.Disk]
	Folder string     // the working directory on it
	Seed   int        // for chance, and for the date
}

// order is input, and then a stretch of time.
type order struct {
	events         []Event
	typed          string
	copied, pasted Identity
	seconds        float64
	rate           int
	// recordsAll makes it note every frame, since one that was skipped has stayed on the screen.
	recordsAll bool
}

// Start runs the game up to its first frame, or until it has waited for a moment. The session must be ended.
func (p *Program) Start(ctx context.Context, setup Setup) *Session {
	const usualRate = 60
	s := &Session{ctx: ctx, program: p, setup: setup, process: p.newProcess(ctx, setup, false)}
	s.Run(1.0/usualRate, usualRate)
	return s
}

// Send queues input for the next [Session.Run].
func (s *Session) Send(event Event) { s.next.events = append(s.next.events, event) }

// Type queues text for the game's console.
func (s *Session) Type(text string) { s.next.typed += text }

// Run lets so many seconds of the game's time pass, at so many frames a second, and at least one frame.
func (s *Session) Run(seconds float64, rate int) {
	if !s.Running() {
		return
	}
	s.next.seconds, s.next.rate = seconds, rate
	s.orders = append(s.orders, s.next)
	s.process.obey(s.next)
	for errors.Is(s.process.err, errMustCatch) || errors.Is(s.process.err, errMissedFrame) {
		s.startOver()
	}
	s.next = (order{})
	if s.Running() {
		s.Frame = s.process.frame
	}
}

// startOver gives a new process the same orders, which bring it to the same state,
// but without the shortcut that failed.
func (s *Session) startOver() {
	catches := s.process.catches || errors.Is(s.process.err, errMustCatch)
	if errors.Is(s.process.err, errMissedFrame) {
		s.orders[len(s.orders)-1].recordsAll = true
	}
	s.process = s.program.newProcess(s.ctx, s.setup, catches)
	for _, earlier := range s.orders {
		s.process.obey(earlier)
	}
}

// Running reports whether the program still takes orders.
func (s *Session) Running() bool { return !s.process.hasEnded }

// FrameLimit returns the frame rate that the game has asked for, or 0.
func (s *Session) FrameLimit() int { return s.process.desktop.frameLimit }

// Disk returns the game's files as they are now.
func (s *Session) Disk() *disk.Disk { return s.process.files.disk }

// HasCrashed reports whether the game has had a fault that would have ended it in Visual Studio.
func (s *Session) HasCrashed() bool { return s.process.ending.Crashes != nil }

// End stops the game if it is still running, and says how the run went. It may be called again.
func (s *Session) End() Ending {
	s.process.stop()
	return s.process.ending
}
