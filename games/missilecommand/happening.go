package missilecommand

import "missile-command/mathutil"

// Listener is told what happens in a battle, and makes the sound and the
// sparks. The rules never depend on it.
type Listener func(Happening)

// Happening is something worth seeing or hearing.
type Happening struct {
	Kind          HappeningKind
	Position      mathutil.Vector
	Kills, Points int // of a blast
}

// HappeningKind says what happened.
type HappeningKind int

// The kinds of happening.
const (
	Fired      HappeningKind = iota // a missile left a tower
	Refused                         // a shot was asked for, but every tower is cooling
	Destroyed                       // a meteorite was caught in a blast
	Blasted                         // a missile exploded
	Landed                          // a meteorite took a life
	RoundBegan                      // a round is being announced
)

func (b *Battle) report(happening Happening) {
	if b.listener != nil {
		b.listener(happening)
	}
}
