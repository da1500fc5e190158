package rules

import (
	"math"
	"slices"

	"missile-command/mathutil"
	"missile-command/objects"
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
	crewSeconds   = scale(Builders, 0, 6, 3, 1)
	rebuilt       = scale(Builders, 0, 1, 2, 3) // dark districts at each dawn
	aegisCharges  = scale(Aegis, 0, 2, 6, 10)
	revengeRadius = scale(Vengeance, 0, 250, 420, 600)
)

// District is one part of the city.
type District struct {
	Name string
	X    float64 // its middle
}

// Districts are the parts of the city, in the order of [Run.City].
var Districts = [...]District{{"Harbour", 80}, {"Old Town", 320}, {"Stadium", 480}, {"Downtown", 720}, {"Radio Hill", 880}, {"Mills", 1120}}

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

// defences is what protects the city tonight.
type defences struct {
	aegis     int                     // the hits that it can still stop
	safeUntil [len(Districts)]float64 // by the night's clock
}

// Aegis returns how many hits the upgrade of that name can still stop tonight.
func (b *Battle) Aegis() int { return b.defences.aegis }

// pickMark returns a place for an enemy to aim at: a tower now and then, and
// otherwise a district that still stands.
func (b *Battle) pickMark() mathutil.Vector {
	if b.Standing() == 0 || b.random.Float64() < towerChance {
		return mathutil.Vector{X: pick(b.random, b.battery.turrets).Position().X, Y: roofLevel}
	}
	for {
		if index := b.random.IntN(len(Districts)); b.City[index] != Dark {
			return Districts[index].Roof().Add(mathutil.Vector{X: b.between(-0.35, 0.35) * DistrictWidth})
		}
	}
}

// Land lets an enemy strike the city. With [Battle.Blast] it makes a battle an
// objects.Battlefield.
func (b *Battle) Land(projectile objects.Projectile) {
	projectile.Destroy()
	_, heavy := projectile.(*Ironclad)
	b.strike(projectile.Position(), heavy)
}

// strike harms what stands at a point. A heavy strike darkens a district at once.
func (b *Battle) strike(at mathutil.Vector, heavy bool) {
	index := slices.IndexFunc(Districts[:], func(d District) bool { return math.Abs(d.X-at.X) <= DistrictWidth/2 })
	switch {
	case b.PowerLeft(Dome) > 0:
		b.report(Happening{Kind: Shielded, Position: at})
	case index < 0:
		b.knockOutTower(at)
	case b.City[index] == Dark || b.clock < b.defences.safeUntil[index]:
		b.report(Happening{Kind: Cratered, Position: at})
	default:
		b.strikeDistrict(index, at, heavy)
	}
}

func (b *Battle) strikeDistrict(index int, at mathutil.Vector, heavy bool) {
	const hitTicks, fallTicks = 8, 22
	b.defences.safeUntil[index] = b.clock + graceSeconds
	if b.Has(Vengeance) {
		b.addBlast(at, b.value(revengeRadius), &chain{})
	}
	switch {
	case b.defences.aegis > 0:
		b.defences.aegis--
		b.report(Happening{Kind: Shielded, Position: at})
	case b.City[index] == Lit && !heavy:
		b.City[index], b.Multiplier = Burning, 1
		b.slowDown(hitTicks)
		b.keepDamage()
		b.report(Happening{Kind: DistrictHit, Position: at, Name: Districts[index].Name})
	default:
		b.City[index], b.Multiplier = Dark, 1
		b.slowDown(fallTicks)
		b.keepDamage()
		b.report(Happening{Kind: DistrictFell, Position: at, Name: Districts[index].Name})
	}
}

// fightFires lets the builders put out each fire soon after it began.
func (b *Battle) fightFires() {
	for index, condition := range b.City {
		if condition == Burning && b.Has(Builders) && b.clock > b.defences.safeUntil[index]+b.value(crewSeconds) {
			b.light(index)
		}
	}
}

// repairCity is the work of one day.
func (b *Battle) repairCity() {
	fires := firesPutOut
	if b.Challenge() >= slowCrews {
		fires--
	}
	for range fires {
		b.repair(Burning)
	}
	if b.night.Boss != nil {
		b.repair(Dark)
	}
	for range int(b.value(rebuilt)) {
		b.repair(Dark)
	}
}

// repair lights the first district that is in the given condition, if any is.
func (b *Battle) repair(condition Condition) {
	if index := slices.Index(b.City, condition); index >= 0 {
		b.light(index)
	}
}

func (b *Battle) light(index int) {
	b.City[index] = Lit
	b.report(Happening{Kind: DistrictLit, Position: Districts[index].Roof()})
}
