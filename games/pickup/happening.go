package pickup

import "missile-command/mathutil"

// Listener is told what happens in a game, and makes the sound and the sparks.
// The rules never depend on it.
type Listener func(Happening)

// Happening is something worth seeing or hearing. Position and Look are those
// of the target, if there is one.
type Happening struct {
	Kind     HappeningKind
	Position mathutil.Vector
	Look     Look
}

// HappeningKind says what happened.
type HappeningKind int

// The kinds of happening.
const (
	PickedUp  HappeningKind = iota // a target gained an owner
	Dropped                        // a target was put down in the field
	Delivered                      // a target reached the lab
	Refused                        // there was nothing to drop
	Switched                       // the player chose a collector, or started or stopped the helpers
)

// report tells the listener what happened to target, which may be nil.
func (g *Game) report(kind HappeningKind, target *Target) {
	happening := Happening{Kind: kind}
	if target != nil {
		happening.Position, happening.Look = target.position, target.look
	}
	if g.listener != nil {
		g.listener(happening)
	}
}
