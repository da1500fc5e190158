package arcade

import (
	"testing"

	"missile-command/internal/scenetest"
)

// newCountingRig returns a wave that has just ended with so many cities standing.
func newCountingRig(number wave, cities int) *rig {
	r := newQuietRig(number)
	for _, city := range r.cities[cities:] {
		city.ruin()
	}
	r.beginBonus()
	return r
}

func (r *rig) finishCount(t *testing.T) {
	t.Helper()
	r.runUntil(t, func() bool { return r.phase != counting })
}

func TestTheBonusCountsMissilesAndCities(t *testing.T) {
	r := newCountingRig(7, 4)
	r.bases[0].stock = 3
	r.click(At(100, 100))
	r.runUntil(t, func() bool { return r.bonus.complete })
	picture := scenetest.Look(t, r)
	for _, points := range []string{"460", "1600"} {
		_, found := picture.Find(points)
		expect(t, "shows "+points, found, true)
	}
	r.finishCount(t)
	expect(t, "shots during the count", r.heard[Fired], 0)
	expect(t, "score", r.Score(), 4*(23*5+4*100))
	expect(t, "wave", r.Wave(), 8)
}

func TestABonusCityWaitsForARuin(t *testing.T) {
	r := newCountingRig(1, 6)
	r.earn(9_999)
	expect(t, "banked at 9,999", r.banked, 0)
	r.earn(1)
	expect(t, "banked at 10,000", r.banked, 1)
	r.earn(20_000)
	r.finishCount(t)
	expect(t, "banked with no ruin", r.banked, 3)

	r.cities[1].ruin()
	r.cities[4].ruin()
	r.emptyBases()
	before := r.Score()
	r.beginBonus()
	r.finishCount(t)
	expect(t, "cities", r.Cities(), 6)
	expect(t, "banked", r.banked, 1)
	expect(t, "bonus, for the four that survived", r.Score()-before, 400)
}

func TestTheCountItselfCanSaveTheGame(t *testing.T) {
	r := newCountingRig(1, 0)
	r.earn(9_900)
	r.finishCount(t)
	expect(t, "cities", r.Cities(), 1)
	expect(t, "wave", r.Wave(), 2)
}

func TestTheGameEndsAfterAWaveThatLeavesNoCity(t *testing.T) {
	r := newCountingRig(3, 0)
	r.finishCount(t)
	r.run(endingTicks / 2)
	expect(t, "shows the ending", scenetest.Look(t, r).Says("THE END"), true)
	expect(t, "over during it", r.Over(), false)
	r.run(endingTicks / 2)
	expect(t, "over after it", r.Over(), true)

	before := scenetest.Look(t, r).Words()
	r.press(joinKey, "1")
	r.run(500)
	expect(t, "the screen, later", scenetest.Look(t, r).Words(), before)
}
