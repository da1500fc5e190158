package pickup

import (
	"math"

	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	collectorRadius = 26
	gripDistance    = 48  // from the middle of a collector to its cargo
	dropDistance    = 50  // behind it
	turnSpeed       = 600 // degrees a second

	// A collector ignores what it dropped until they have been apart this long.
	shunTicks = scene.TicksPerSecond / 2
)

// State is what a collector is doing.
type State int

// The states.
const (
	Idle     State = iota // standing, with no cargo
	Moving                // driving, with no cargo
	Carrying              // holding a target
)

// Model is a kind of collector. Speeds are in canvas units a second.
type Model struct {
	Name                    string
	Look                    Look
	EmptySpeed, LoadedSpeed float64
}

// Collector is a rover that can carry one target at a time.
type Collector struct {
	model              Model
	state              State
	position, previous mathutil.Vector
	angle, lastAngle   float64
	home, destination  mathutil.Vector
	throttle           float64

	cargo        *Target
	errand       *Target // what it is fetching by itself
	shunned      *Target // what it has just dropped
	shunnedTicks int
}

// NewCollector returns an idle collector that stands at home, facing left.
func NewCollector(model Model, home mathutil.Vector) *Collector {
	const left = 180
	return &Collector{model: model, position: home, previous: home, home: home, destination: home, angle: left, lastAngle: left}
}

// Update drives the collector for one tick.
func (c *Collector) Update(seconds float64) {
	c.move(seconds)
	c.turn(seconds)
	c.forgetDropped()
	c.updateState()
}

// updateState is the state machine: the only place where the state changes.
func (c *Collector) updateState() {
	switch {
	case c.cargo != nil:
		c.state = Carrying
	case c.position != c.previous:
		c.state = Moving
	default:
		c.state = Idle
	}
}

// PickUp makes target the collector's cargo, and reports whether it could.
func (c *Collector) PickUp(target *Target) bool {
	if !c.canPickUp(target) {
		return false
	}
	c.cargo = target
	target.gainOwner(c)
	c.updateState()
	return true
}

// Drop puts the cargo down behind the collector, inside the field, and returns
// it. It returns nil if there is none.
func (c *Collector) Drop() *Target {
	target := c.cargo
	if target == nil {
		return nil
	}
	c.cargo, c.shunned, c.shunnedTicks = nil, target, shunTicks
	target.loseOwner(c.ahead(-dropDistance))
	c.updateState()
	return target
}

// canPickUp reports whether the collector is empty, and target is there for it to take.
func (c *Collector) canPickUp(target *Target) bool {
	return c.cargo == nil && target.Loose() && target != c.shunned
}

// touches reports whether the circles of the collector and target meet.
func (c *Collector) touches(target *Target) bool {
	return mathutil.Distance(c.position, target.position) <= collectorRadius+targetRadius
}

// drive sets where the collector heads, and at what share of its top speed.
func (c *Collector) drive(destination mathutil.Vector, throttle float64) {
	c.destination, c.throttle = destination, throttle
}

// move takes one step towards the destination, and never leaves the field.
func (c *Collector) move(seconds float64) {
	speed := c.model.EmptySpeed
	if c.state == Carrying {
		speed = c.model.LoadedSpeed
	}
	c.previous = c.position
	c.position = roadway().Clamp(mathutil.MoveTowards(c.position, c.destination, c.throttle*speed*seconds))
}

// turn swings the collector, the short way round, towards where it is going.
func (c *Collector) turn(seconds float64) {
	c.lastAngle = c.angle
	if c.position != c.previous {
		gap := math.Remainder(mathutil.Rotation(c.Direction())-c.angle, 360)
		c.angle += min(max(gap, -turnSpeed*seconds), turnSpeed*seconds)
	}
}

// forgetDropped counts down to when a dropped target may be taken again.
func (c *Collector) forgetDropped() {
	if c.shunned == nil || c.touches(c.shunned) {
		return
	}
	c.shunnedTicks--
	if c.shunnedTicks == 0 {
		c.shunned = nil
	}
}

// grip returns where the claws hold the cargo.
func (c *Collector) grip() mathutil.Vector { return c.ahead(gripDistance) }

// ahead returns the place for a target that far in front, inside the field.
func (c *Collector) ahead(distance float64) mathutil.Vector {
	return Field().Inset(targetRadius).Clamp(c.position.Add(mathutil.Heading(c.angle).Scale(distance)))
}

// Alive is always true: nothing destroys a collector.
func (c *Collector) Alive() bool { return true }

// State returns what the collector is doing.
func (c *Collector) State() State { return c.state }

// StateName returns the state as a word.
func (c *Collector) StateName() string {
	return [...]string{Idle: "idle", Moving: "moving", Carrying: "carrying"}[c.state]
}

// Position returns the middle of the collector.
func (c *Collector) Position() mathutil.Vector { return c.position }

// Destination returns the point that the collector is heading for.
func (c *Collector) Destination() mathutil.Vector { return c.destination }

// Direction returns the unit vector along its last step, or zero if it stood still.
func (c *Collector) Direction() mathutil.Vector { return mathutil.Direction(c.previous, c.position) }

// Radius returns how far the collector reaches.
func (c *Collector) Radius() float64 { return collectorRadius }
