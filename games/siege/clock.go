package siege

const slowMotion = 0.2 // the speed of time just after a heavy hit

// clock is the time of one night.
type clock struct {
	seconds   float64 // since the night began
	slowTicks int
}

// advance lets one tick pass, and returns how long it lasted, which in slow motion is less than seconds.
func (c *clock) advance(seconds float64) float64 {
	speed := 1.0
	if c.slowTicks > 0 {
		c.slowTicks--
		speed = slowMotion
	}
	seconds *= speed
	c.seconds += seconds
	return seconds
}

// slowDown gives a hit its weight, by all but stopping time for some ticks.
func (c *clock) slowDown(ticks int) { c.slowTicks = max(c.slowTicks, ticks) }
