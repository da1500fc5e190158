package window

import "time"

const (
	fallbackRate = 60 // hertz
	slowPeriod   = time.Second / 20
)

// pacer caps the frame rate where vsync does not, and measures frames.
type pacer struct {
	uncapped bool
	isSlow   bool
	period   time.Duration
	began    time.Time
	due      time.Time
	average  time.Duration
}

func (p *pacer) setRate(hertz int) {
	if hertz <= 0 {
		hertz = fallbackRate
	}
	// A little faster than the display, so that a working vsync sets the pace.
	p.period = time.Second / time.Duration(hertz+1)
}

func (p *pacer) begin(now time.Time) {
	p.began = now
}

// finish returns how long to wait before the next frame.
func (p *pacer) finish(now time.Time) time.Duration {
	const smoothing = 16 // frames
	p.average += (now.Sub(p.began) - p.average) / smoothing
	if p.isSlow {
		p.due = p.due.Add(slowPeriod)
	} else {
		p.due = p.due.Add(p.period)
	}
	if p.uncapped || p.due.Before(now) {
		p.due = now
	}
	return p.due.Sub(now)
}
