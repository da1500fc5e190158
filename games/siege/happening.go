package siege

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Happening is something that the player should see or hear. Its kind says
// which fields are set, besides Position.
type Happening struct {
	Kind          HappeningKind
	Position      mathutil.Vector
	Radius        float64
	Color         scene.Color
	Count, Points int
	Name          string
}

// HappeningKind says what happened.
type HappeningKind int

// The kinds of happening.
const (
	Fired      HappeningKind = iota
	Refused                  // no tower was ready
	Burst                    // a missile or a mine: Radius
	Dented                   // armour took a hit: Color
	Killed                   // Radius, Color, Points, and the Count of its chain
	Multiplied               // the multiplier has risen to Count
	Warned                   // a comet or a boss's attack is coming
	Launched                 // enemies came out of another: Color
	Collected                // a power-up: Name, Color
	Shielded                 // a hit on the city was stopped
	Cratered                 // a hit where it did no harm
	TowerHit
	DistrictLit  // it was repaired
	DistrictHit  // it burns: Name
	DistrictFell // Name
	BossCame     // Name
	BossHurt     // Count is the damage
	BossBroke    // a phase is over, or a beam was stopped: Name
	BossFell     // Name, Points
	NightBegan   // Count is its number
	Dawned       // Points
	Awarded      // Name is the ID of a medal
	Pointed      // at another card
	Chose
)

// Listener is told of each happening. It must not change the battle.
type Listener func(Happening)
