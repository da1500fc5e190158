package geoscape

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	rescuerSpeed = 5
	liftTicks    = 600

	rescuerRadius = 12

	// AlienColor marks what the aliens build: their recovery ships and their land.
	AlienColor scene.Color = 0xD98CFFFF

	rescuerFigure scene.Figure = "M 50 2 L 94 26 L 94 74 L 50 98 L 6 74 L 6 26 O 50 50 -24 O 50 50 11"
)

type rescuerState int

const (
	inbound rescuerState = iota // to the wreck
	lifting                     // until the wreck flies again
	leaving                     // by the nearest edge of the map
	departed
)

func (s rescuerState) String() string {
	return [...]string{"inbound", "lifting", "leaving", "departed"}[s]
}

// Rescuer is the aliens' recovery ship. Nothing can harm it: the way to stop
// it is to reach the wreck first.
type Rescuer struct {
	body
	war        *War
	state      rescuerState
	stateTicks int
	wreck      *Saucer // nil once it is leaving
}

func newRescuer(wreck *Saucer) *Rescuer {
	return &Rescuer{body: bodyAt(nearestEdge(wreck.position)), war: wreck.war, wreck: wreck}
}

// Update runs the ship's state machine.
func (r *Rescuer) Update(seconds float64) {
	r.stateTicks++
	switch {
	case r.state == inbound && r.flyTo(r.wreck.position, rescuerSpeed*seconds):
		r.state, r.stateTicks = lifting, 0
	case r.state == lifting && r.stateTicks >= liftTicks:
		r.war.announce(Rescued, r.position)
		r.wreck.takeOff() // which sends this ship away too
	case r.state == leaving && r.flyTo(nearestEdge(r.position), rescuerSpeed*seconds):
		r.state = departed
	}
}

func (r *Rescuer) leave() { r.state, r.stateTicks, r.wreck = leaving, 0, nil }

// Alive is true until the ship has left the map.
func (r *Rescuer) Alive() bool { return r.state != departed }

// StateName names the ship's state, for the inspector.
func (r *Rescuer) StateName() string { return r.state.String() }

// Draw draws the ship while it is in range of a radar. It is too large to miss.
func (r *Rescuer) Draw(target scene.RenderTarget) {
	if !r.war.nearestRadar(r.position).covers(r.position) {
		return
	}
	at := r.seenAt(target)
	if r.state == lifting {
		drawGauge(target, at, float64(r.stateTicks)/liftTicks, AlienColor)
	}
	drawRescuer(target, at)
}

func drawRescuer(target scene.RenderTarget, at mathutil.Vector) {
	target.DrawShape(scene.Glow.At(at, 3*rescuerRadius, AlienColor.Faded(0.4)))
	drawMarker(target, rescuerFigure.At(at, rescuerRadius, AlienColor))
}
