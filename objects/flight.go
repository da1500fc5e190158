package objects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Flight is a straight journey at constant speed: the state and the code that
// all projectiles share.
type Flight struct {
	origin, destination mathutil.Vector
	position, previous  mathutil.Vector
	direction           mathutil.Vector
	speed               float64
	destroyed           bool
}

// NewFlight returns a flight at its origin. Speed is in units a second.
func NewFlight(origin, destination mathutil.Vector, speed float64) Flight {
	return Flight{
		origin:      origin,
		destination: destination,
		position:    origin,
		previous:    origin,
		direction:   mathutil.Direction(origin, destination),
		speed:       speed,
	}
}

// Update moves towards the destination, and never past it.
func (f *Flight) Update(seconds float64) {
	f.previous = f.position
	f.position = mathutil.MoveTowards(f.position, f.destination, f.speed*seconds)
}

// Arrived reports whether the flight has reached its destination.
func (f *Flight) Arrived() bool { return f.position == f.destination }

// Alive reports whether the flight has not been destroyed.
func (f *Flight) Alive() bool { return !f.destroyed }

// Destroy ends the flight. The scene removes it after its next update.
func (f *Flight) Destroy() { f.destroyed = true }

// Origin returns where the flight began.
func (f *Flight) Origin() mathutil.Vector { return f.origin }

// Destination returns where the flight ends.
func (f *Flight) Destination() mathutil.Vector { return f.destination }

// Position returns where the flight is now.
func (f *Flight) Position() mathutil.Vector { return f.position }

// Direction returns the unit vector along the flight.
func (f *Flight) Direction() mathutil.Vector { return f.direction }

// Speed returns the speed in units a second.
func (f *Flight) Speed() float64 { return f.speed }

// SeenAt returns where to draw the flight in target's frame, which may lie
// between two ticks.
func (f *Flight) SeenAt(target scene.RenderTarget) mathutil.Vector {
	return mathutil.Lerp(f.previous, f.position, target.Blend())
}

// DrawTrail draws a fading streak behind the flight, at most length long.
func (f *Flight) DrawTrail(target scene.RenderTarget, length, width float64, color scene.Color) {
	head := f.SeenAt(target)
	tail := mathutil.MoveTowards(head, f.origin, length)
	target.DrawShape(scene.Trail.Between(tail, head, width, color))
}
