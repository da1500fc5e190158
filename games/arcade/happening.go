package arcade

import "missile-command/mathutil"

// Listener hears of everything in a battle that deserves a sound or a spark.
// It has no say in the rules.
type Listener func(Happening)

// Happening is one such thing. Its position is on the field, not the canvas.
type Happening struct {
	Kind     HappeningKind
	Position mathutil.Vector
	Victim   Enemy // of a kill; not to be kept, as the scene reuses it
	Points   int   // earned by a kill
}

// HappeningKind says what happened.
type HappeningKind int

// The kinds of happening.
const (
	WaveBegan      HappeningKind = iota // a wave is being announced
	Fired                               // a shot left a base
	Refused                             // a shot was asked for, but cannot be fired
	RanLow                              // a base is down to its last few missiles
	Blasted                             // a shot exploded
	Released                            // a warhead split, or a flier dropped a volley
	Sighted                             // a flier or a smart bomb appeared
	Destroyed                           // an enemy was caught in a blast
	Landed                              // a weapon reached the ground
	Ruined                              // and a city or a base was standing there
	MissileCounted                      // for the bonus
	CityCounted                         // for the bonus
	CityBanked                          // the score has earned a bonus city
	CityRebuilt                         // a bonus city took the place of a ruin
	TeamChanged                         // the second player joined or left
	Ended                               // no city is left
)
