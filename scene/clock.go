package scene

import "time"

// Rules advance in steps of equal length, called ticks, whatever the
// display's rate. Timers count whole ticks.
const (
	TicksPerSecond = 60
	Step           = 1.0 / TicksPerSecond // seconds
)

// A frame longer than this is a stall, such as a dragged window or a sleeping
// laptop. The player saw none of it, so the game does not catch up.
const longestFrame = 250 * time.Millisecond

// Clock turns real time into ticks. The zero value starts at its first use.
type Clock struct {
	last time.Time
	// owed is the time not yet stepped, multiplied by TicksPerSecond so that
	// a tick is a whole number: one time.Second.
	owed time.Duration
}

// Steps returns how many ticks have fallen due since the last call.
func (c *Clock) Steps(now time.Time) int {
	elapsed := now.Sub(c.last)
	c.last = now
	if elapsed > longestFrame {
		return 1
	}
	c.owed += elapsed * TicksPerSecond
	steps := c.owed / time.Second
	c.owed %= time.Second
	return int(steps)
}

// Blend returns how far real time has got into the next tick, from 0 to 1.
func (c *Clock) Blend() float64 {
	return c.owed.Seconds()
}
