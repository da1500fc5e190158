package arcade

import (
	"slices"

	"missile-command/scene"
)

const (
	missileBonus       = 5
	cityBonus          = 100
	pointsPerBonusCity = 10_000

	// How long the count dwells on each of its steps.
	headingTicks = scene.TicksPerSecond / 2
	missileTicks = 4
	cityTicks    = 14
	rebuildTicks = 45
	totalTicks   = scene.TicksPerSecond
)

// bonus is how far the count after a wave has got.
type bonus struct {
	missiles, cities, rebuilt int
	complete                  bool
}

// earn adds points, times the wave's multiplier, and returns what was added.
func (b *Battle) earn(points int) int {
	points *= b.attack.wave.multiplier()
	cities := (b.score+points)/pointsPerBonusCity - b.score/pointsPerBonusCity
	b.score += points
	if cities > 0 {
		b.banked += cities
		b.listener(Happening{Kind: CityBanked})
	}
	return points
}

func (b *Battle) beginBonus() {
	b.phase, b.waitTicks, b.bonus = counting, headingTicks, bonus{}
}

// countBonus takes one step of the count. Ruins are rebuilt last, so the count
// itself can earn the city that saves the game.
func (b *Battle) countBonus() {
	switch {
	case b.Missiles() > 0:
		b.countMissile()
	case b.bonus.cities+b.bonus.rebuilt < b.Cities():
		b.countCity()
	case b.banked > 0 && b.Cities() < cityCount:
		b.rebuildCity()
	case !b.bonus.complete:
		b.bonus.complete, b.waitTicks = true, totalTicks
	case b.Cities() > 0:
		b.beginWave(b.attack.wave + 1)
	default:
		b.phase, b.waitTicks = ending, endingTicks
		b.listener(Happening{Kind: Ended})
	}
}

func (b *Battle) countMissile() {
	base := b.BaseFor(At(0, 0)) // from left to right
	base.stock--
	b.bonus.missiles++
	b.earn(missileBonus)
	b.waitTicks = missileTicks
	b.listener(Happening{Kind: MissileCounted, Position: base.position})
}

func (b *Battle) countCity() {
	city := b.findCity(true, b.bonus.cities)
	b.bonus.cities++
	b.earn(cityBonus)
	b.waitTicks = cityTicks
	b.listener(Happening{Kind: CityCounted, Position: city.position})
}

func (b *Battle) rebuildCity() {
	city := b.findCity(false, b.attack.random.IntN(cityCount-b.Cities()))
	city.ruined = false
	b.banked--
	b.bonus.rebuilt++
	b.waitTicks = rebuildTicks
	b.listener(Happening{Kind: CityRebuilt, Position: city.position})
}

// findCity returns a standing or a ruined city, after skipping so many like it.
func (b *Battle) findCity(standing bool, skip int) *City {
	return slices.DeleteFunc(slices.Clone(b.cities[:]), func(city *City) bool { return city.Standing() != standing })[skip]
}
