package siege

import (
	"math"
	"slices"

	"missile-command/mathutil"
)

// GroundLevel is the y coordinate on which the city stands.
const GroundLevel = 620

// DistrictWidth is the width of each district. The towers stand in the gaps.
const DistrictWidth = 160

const (
	roofLevel    = 596 // where enemies land
	graceSeconds = 1.2 // a district that was hit cannot be hit again so soon
	firesPutOut  = 2   // at each dawn
	towerChance  = 0.12
)

var (
	crewSeconds   = scale(builders, 0, 6, 3, 1)
	rebuilt       = scale(builders, 0, 1, 2, 3) // dark districts at each dawn
	aegisCharges  = scale(aegis, 0, 2, 6, 10)
	revengeRadius = scale(vengeance, 0, 250, 420, 600)
)

// District is one part of the city.
type District struct {
	Name string
	X    float64 // its middle
}

// Districts are the parts of the city, in the order of [Run.City].
var Districts = [...]District{
	{"Harbour", 80}, {"Old Town", 320}, {"Stadium", 480}, {"Downtown", 720}, {"Radio Hill", 880}, {"Mills", 1120},
}

// Roof returns the middle of the district's skyline.
func (d District) Roof() mathutil.Vector { return mathutil.Vector{X: d.X, Y: roofLevel} }

// Condition is how a district is doing. Each hit makes it one step worse.
type Condition string

// The conditions.
const (
	Lit     Condition = "lit"
	Burning Condition = "burning"
	Dark    Condition = "dark"
)

// Standing returns how many districts are not dark.
func (r *Run) Standing() int {
	standing := 0
	for _, condition := range r.City {
		if condition != Dark {
			standing++
		}
	}
	return standing
}

// city takes tonight's hits, and repairs them. The districts' conditions last longer, so they are in [Run.City].
type city struct {
	*environment
	powers     *Powers
	battery    *Battery
	checkpoint *checkpoint

	aegis     int                     // the hits that it can still stop
	safeUntil [len(Districts)]float64 // by the night's clock
}

func newCity(tonight *environment, powers *Powers, battery *Battery, saves *checkpoint) *city {
	charges := int(tonight.run.value(aegisCharges))
	if tonight.run.Has(aegis, vengeance) {
		charges++
	}
	return &city{environment: tonight, powers: powers, battery: battery, checkpoint: saves, aegis: charges}
}

// pickMark returns a place for an enemy to aim at: a tower now and then, and
// otherwise a district that still stands.
func (c *city) pickMark() mathutil.Vector {
	if c.run.Standing() == 0 || c.random.Float64() < towerChance {
		return mathutil.Vector{X: pick(c.random, c.battery.turrets).Position().X, Y: roofLevel}
	}
	for {
		if index := c.random.IntN(len(Districts)); c.run.City[index] != Dark {
			return Districts[index].Roof().Add(mathutil.Vector{X: c.between(-0.35, 0.35) * DistrictWidth})
		}
	}
}

// strike harms what stands at a point. A heavy strike darkens a district at once.
func (c *city) strike(at mathutil.Vector, heavy bool) {
	index := slices.IndexFunc(Districts[:], func(d District) bool { return math.Abs(d.X-at.X) <= DistrictWidth/2 })
	switch {
	case c.powers.Left(Dome) > 0:
		c.report(Happening{Kind: Shielded, Position: at})
	case index < 0:
		c.battery.knockOutTower(at)
	case c.run.City[index] == Dark || c.clock.seconds < c.safeUntil[index]:
		c.report(Happening{Kind: Cratered, Position: at})
	default:
		c.strikeDistrict(index, at, heavy)
	}
}

func (c *city) strikeDistrict(index int, at mathutil.Vector, heavy bool) {
	const hitTicks, fallTicks = 8, 22
	c.safeUntil[index] = c.clock.seconds + graceSeconds
	if c.run.Has(vengeance) {
		c.sky.addBlast(at, c.run.value(revengeRadius), &chain{})
	}
	switch {
	case c.aegis > 0:
		c.aegis--
		c.report(Happening{Kind: Shielded, Position: at})
	case c.run.City[index] == Lit && !heavy:
		c.run.City[index], c.run.Multiplier = Burning, 1
		c.clock.slowDown(hitTicks)
		c.keepDamage()
		c.report(Happening{Kind: DistrictHit, Position: at, Name: Districts[index].Name})
	default:
		c.run.City[index], c.run.Multiplier = Dark, 1
		c.clock.slowDown(fallTicks)
		c.keepDamage()
		c.report(Happening{Kind: DistrictFell, Position: at, Name: Districts[index].Name})
	}
}

// keepDamage puts a hit into a campaign's save at once, so that leaving in a night is no free retry.
func (c *city) keepDamage() {
	if campaign := c.run.Campaign; campaign != nil && c.run.Standing() > 0 {
		campaign.Hits, campaign.WasHit = campaign.Hits+1, true
		c.checkpoint.keepDamage(c.run)
	}
}

// fightFires lets the builders put out each fire soon after it began.
func (c *city) fightFires() {
	if !c.run.Has(builders) {
		return
	}
	for index, condition := range c.run.City {
		if condition == Burning && c.clock.seconds > c.safeUntil[index]+c.run.value(crewSeconds) {
			c.light(index)
		}
	}
}

// repairAtDawn is the work of one day.
func (c *city) repairAtDawn() {
	fires := firesPutOut
	if c.run.Challenge() >= slowCrews {
		fires--
	}
	for range fires {
		c.repair(Burning)
	}
	if c.night.Boss != nil {
		c.repair(Dark)
	}
	for range int(c.run.value(rebuilt)) {
		c.repair(Dark)
	}
	if c.night.Reward == Repairs {
		for range Districts {
			c.repair(Burning)
		}
		c.repair(Dark)
	}
}

// repair lights the first district that is in the given condition, if any is.
func (c *city) repair(condition Condition) {
	if index := slices.Index(c.run.City, condition); index >= 0 {
		c.light(index)
	}
}

func (c *city) light(index int) {
	c.run.City[index] = Lit
	c.report(Happening{Kind: DistrictLit, Position: Districts[index].Roof()})
}
