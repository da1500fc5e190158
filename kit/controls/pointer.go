package controls

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// A steered pointer starts slowly, for fine aim, and then speeds up.
const (
	slowestPointer = 240 // canvas units a second
	fastestPointer = 960
	speedUpTicks   = 16
)

// Pointer lets the keyboard and the gamepad work a mouse, so that a game
// needs to know only mouse events.
type Pointer struct {
	steering  Steering
	position  mathutil.Vector
	reach     mathutil.Rect
	heldTicks int
}

// NewPointer returns a pointer at start. It keeps within reach, so that it
// never runs on unseen past the edge at which a game's crosshair stops.
func NewPointer(start mathutil.Vector, reach mathutil.Rect) *Pointer {
	return &Pointer{position: start, reach: reach}
}

// Translate returns the event that the game should get in place of event, and
// false if it should get none.
func (p *Pointer) Translate(event scene.Event) (scene.Event, bool) {
	switch {
	case FromMouse(event):
		p.position = p.reach.Clamp(event.Position)
	case p.steering.HandleEvent(event):
		return scene.Event{}, false
	case Confirms(event):
		return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: p.position}, true
	}
	return event, true
}

// Update moves the pointer for one tick, and returns the move if there was one.
func (p *Pointer) Update() (scene.Event, bool) {
	direction := p.steering.Direction()
	if direction == (mathutil.Vector{}) {
		p.heldTicks = 0
		return scene.Event{}, false
	}
	speed := slowestPointer + (fastestPointer-slowestPointer)*float64(p.heldTicks)/speedUpTicks
	p.heldTicks = min(p.heldTicks+1, speedUpTicks)
	p.position = p.reach.Clamp(p.position.Add(direction.Scale(speed * scene.Step)))
	return scene.Event{Kind: scene.MouseMoved, Position: p.position}, true
}

// Moving reports whether the last tick moved the pointer.
func (p *Pointer) Moving() bool { return p.heldTicks > 0 }
