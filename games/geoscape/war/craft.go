package war

import (
	"slices"

	"missile-command/games/geoscape/war/combat"
)

const (
	rearmTicks   = 2250
	repairTicks  = 1200 // at home, for each hit that a craft has taken
	salvageTicks = 1500
	captureTicks = 2400 // the raid goes on meanwhile
)

// CraftState is what a craft is doing. A saved game holds its number.
type CraftState int

// The states of a craft.
const (
	Ready     CraftState = 0 // in its hangar
	Pursuing  CraftState = 1 // until it is in reach, or loses contact
	Salvaging CraftState = 2 // a troop lander, at a wreck
	Returning CraftState = 3
	Rearming  CraftState = 4
	Capturing CraftState = 5 // a troop lander, at a landed saucer
	Fighting  CraftState = 6 // an interceptor, in the war mode
	Destroyed CraftState = 7
)

func (s CraftState) String() string {
	return [...]string{
		"ready", "pursuing", "salvaging", "returning", "rearming", "capturing", "fighting", "destroyed",
	}[s]
}

// Craft is an interceptor, a bomber or a troop lander. [Sorties] runs its state machine.
type Craft struct {
	Body
	Kind       Item
	Record     Record
	base       *Base
	State      CraftState
	StateTicks int
	Target     *Saucer // set only while pursuing, fighting, salvaging or capturing

	Damage, shots int // taken and fired since it was last ready

	upgrades *Upgrades
	ground   *Ground
	roster   *Roster
}

// Alive is true until the craft is shot down or loses its hangar, which happens only in the war mode.
func (c *Craft) Alive() bool { return c.State != Destroyed }

// AtHome reports whether it is in its hangar.
func (c *Craft) AtHome() bool { return c.State == Ready || c.State == Rearming }

// FullArmour returns the armour that an interceptor has when it is not damaged.
func (c *Craft) FullArmour() int { return c.upgrades.armour() }

// WorkTicks returns how long the salvage or the capture takes that a troop lander is at.
func (c *Craft) WorkTicks() int {
	if c.State == Capturing {
		return c.ground.workTicks(c.Target.position, captureTicks)
	}
	return c.ground.workTicks(c.Target.position, salvageTicks)
}

// RepairTicks returns how much longer it must stay at home, for the hits that it has taken.
func (c *Craft) RepairTicks() int { return repairTicks * c.Damage }

func (c *Craft) speed() float64 { return c.upgrades.speed(c.Kind) }

func (c *Craft) isRearmed() bool { return c.StateTicks >= c.upgrades.rearmTicks()+c.RepairTicks() }

// hasContact reports whether the craft's own base can guide it to saucer.
func (c *Craft) hasContact(saucer *Saucer) bool {
	return saucer.Detected && (c.Kind.Attacks(saucer) || c.Kind.Captures(saucer)) && c.base.Covers(saucer.position)
}

// fightWith returns how a fight with saucer stands, or would begin.
func (c *Craft) fightWith(saucer *Saucer) combat.Fight {
	fight := c.upgrades.Fight(saucer)
	fight.Armour -= c.Damage
	fight.Shots -= c.shots
	return fight
}

func (c *Craft) joinFleet(base *Base) {
	c.base = base
	base.Fleet = append(base.Fleet, c)
}

func (c *Craft) become(state CraftState) { c.State, c.StateTicks = state, 0 }

func (c *Craft) turnHome() {
	c.Target = nil
	c.become(Returning)
}

func (c *Craft) destroy() {
	c.Target = nil
	c.become(Destroyed)
	c.roster.noteLoss(c.Record, c.position)
	c.base.Fleet = slices.DeleteFunc(c.base.Fleet, func(other *Craft) bool { return other == c })
}
