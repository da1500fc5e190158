package mapmaker

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Listener is told what happens on the map, and makes the sound and the
// sparks. The rules never depend on it.
type Listener func(Happening)

// Happening is something worth seeing or hearing.
type Happening struct {
	Kind     HappeningKind
	Position mathutil.Vector // of an element, or of a season's points
	Color    scene.Color     // of an element
	Points   int             // what an element adds to this season, or a season's total
}

// HappeningKind says what happened.
type HappeningKind int

// The kinds of happening.
const (
	Handled     HappeningKind = iota // the element in hand was stepped, turned or mirrored
	Placed                           // an element was drawn on the map
	Refused                          // the element does not fit where the player tried it
	Shrunk                           // an element fits nowhere, and became one cell
	SeasonEnded                      // a season was scored
)

func (g *Game) report(happening Happening) {
	if g.listener != nil {
		g.listener(happening)
	}
}
