package machine

import "time"

// clock is a game's own time. It passes when the game shows a frame or sleeps, and when it does nothing but ask.
type clock struct {
	now         time.Duration
	frameStart  time.Duration
	frameLength time.Duration // the shortest that a frame may be
	lastLength  time.Duration // of the frame before, with any sleep in it
	deadline    time.Duration // for the next report
	framesDone  int           // since the last report
	questions   int           // about time and input, since the last frame
}

func (c *clock) allow(seconds float64, rate int) {
	c.frameLength = time.Second / time.Duration(rate)
	c.deadline = c.now + time.Duration(seconds*float64(time.Second))
	c.framesDone = 0
}

func (c *clock) endFrame() {
	c.now = max(c.now, c.frameStart+c.frameLength)
	c.frameStart, c.lastLength = c.now, c.now-c.frameStart
	c.framesDone++
	c.questions = 0
}

func (c *clock) isDue() bool { return c.now+c.frameLength/2 >= c.deadline }

// isWorthRecording reports whether the next frame may be looked at. At hundreds of frames a second,
// that is only so just after the input and just before the report.
func (c *clock) isWorthRecording() bool {
	const afterInput, beforeReport = 2, 3
	return c.framesDone < afterInput || c.now+beforeReport*c.lastLength >= c.deadline
}

// A game that sleeps or asks for so long, with no frame, is waiting and not keeping its frame rate.
const shortestWait = 100 * time.Millisecond

func (p *process) now() time.Duration {
	p.ask()
	return p.clock.now
}

// ask lets a little time pass for a question, so that a clock never gives the same time twice.
// A game that only asks is waiting, and then time passes faster.
func (p *process) ask() {
	const mostInFrame = 2000
	p.clock.questions++
	if p.clock.questions <= mostInFrame {
		p.clock.now += time.Microsecond / 4
	} else {
		p.sleep(200 * time.Microsecond)
	}
}

func (p *process) sleep(length time.Duration) {
	const longest = 24 * time.Hour
	for end := p.clock.now + min(max(length, time.Microsecond), longest); p.clock.now < end; {
		waitsFrom := max(p.clock.deadline, p.clock.frameStart+shortestWait)
		p.clock.now = max(min(end, waitsFrom), p.clock.now)
		if p.clock.now >= waitsFrom {
			p.report()
		}
	}
}

// waitForInput lets time pass up to the next order.
func (p *process) waitForInput() {
	p.clock.now = max(p.clock.now, p.clock.deadline)
	p.report()
}
