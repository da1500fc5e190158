package pickup

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	targetRadius = 15
	slideSpeed   = 520 // canvas units a second: faster than any collector, so cargo keeps up
)

// Look is what tells one target or collector from another.
type Look struct {
	Figure scene.Figure
	Color  scene.Color
}

// Target is a meteorite fragment: loose, owned by one collector, or delivered.
type Target struct {
	look               Look
	position, previous mathutil.Vector
	rest               mathutil.Vector // where it lies while nobody owns it
	owner              *Collector
	delivered          bool
}

// NewTarget returns a loose target that lies at position.
func NewTarget(look Look, position mathutil.Vector) *Target {
	return &Target{look: look, position: position, previous: position, rest: position}
}

// gainOwner is the target's half of [Collector.PickUp]. It is not exported,
// so no other package can make an owner and its cargo disagree.
func (t *Target) gainOwner(owner *Collector) {
	t.owner = owner
}

// loseOwner is the target's half of [Collector.Drop]. It slides to rest.
func (t *Target) loseOwner(rest mathutil.Vector) {
	t.owner, t.rest = nil, rest
}

// Owner returns the collector that carries the target, or nil.
func (t *Target) Owner() *Collector { return t.owner }

// Loose reports whether the target is still waiting to be picked up.
func (t *Target) Loose() bool { return t.owner == nil && !t.delivered }

// Update slides the target into its owner's claws, or to its place of rest.
func (t *Target) Update(seconds float64) {
	goal := t.rest
	if t.owner != nil {
		goal = t.owner.grip()
	}
	t.previous = t.position
	t.position = mathutil.MoveTowards(t.position, goal, slideSpeed*seconds)
}

// Draw draws the fragment, which glows until it is delivered.
func (t *Target) Draw(canvas scene.RenderTarget) {
	center := mathutil.Lerp(t.previous, t.position, canvas.Blend())
	if !t.delivered {
		canvas.DrawShape(scene.Glow.At(center, 3*targetRadius, t.look.Color.Faded(0.45)))
	}
	canvas.DrawShape(t.look.Figure.At(center.Add(mathutil.Vector{Y: 3}), targetRadius, art.Deep))
	canvas.DrawShape(t.look.Figure.At(center, targetRadius, t.look.Color))
	canvas.DrawShape(t.look.Figure.At(center, targetRadius/2, scene.White.Faded(0.5)))
}

// Alive is always true: even a delivered target stays on show.
func (t *Target) Alive() bool { return true }

// Position returns the middle of the target.
func (t *Target) Position() mathutil.Vector { return t.position }

// StateName tells the inspector whose the target is.
func (t *Target) StateName() string {
	switch {
	case t.delivered:
		return "delivered"
	case t.owner != nil:
		return t.owner.model.Name
	default:
		return "loose"
	}
}
