package arcade

import (
	"testing"

	"missile-command/mathutil"
	"missile-command/scene"
)

func TestABlastGrowsTo13AndLasts135Ticks(t *testing.T) {
	r := newQuietRig(1)
	r.Blast(At(100, 100))
	var radii []float64
	for ; scene.Count[*Blast](&r.scene) > 0; r.run(1) {
		for blast := range scene.All[*Blast](&r.scene) {
			radii = append(radii, blast.Radius())
		}
	}
	expect(t, "ticks", len(radii), 135)
	expect(t, "largest", radii[67], 13)
	for tick := range 67 {
		expect(t, "grows", radii[tick] > 0 && radii[tick] < radii[tick+1], true)
		expect(t, "shrinks alike", radii[134-tick], radii[tick])
	}
}

func TestEachEnemyHasItsReachAndItsPoints(t *testing.T) {
	flierAt := func(at mathutil.Vector) crossing {
		flight := newCrossing(heightOf(at), 1, false, 5)
		flight.Update(at.X + flierRadius)
		return flight
	}
	for name, kind := range map[string]struct {
		add    func(*rig, mathutil.Vector)
		reach  float64
		points int
	}{
		"warhead":    {func(r *rig, at mathutil.Vector) { r.addWarhead(at, r.cities[0]) }, 14, 25},
		"smart bomb": {func(r *rig, at mathutil.Vector) { r.addBomb(at, r.cities[0]) }, 16, 125},
		"bomber":     {func(r *rig, at mathutil.Vector) { r.scene.Add(&Bomber{flierAt(at)}) }, 19, 100},
		"satellite":  {func(r *rig, at mathutil.Vector) { r.scene.Add(&Satellite{flierAt(at)}) }, 19, 100},
	} {
		r := newQuietRig(5)
		r.addBlast(At(100, 100), peakAge)
		kind.add(r, At(100+kind.reach-0.01, 100))
		kind.add(r, At(100-kind.reach-0.01, 100))
		r.resolveKills()
		expect(t, name+" survivors", scene.Count[Enemy](&r.scene), 1)
		expect(t, name+" points in wave 5", r.Score(), 3*kind.points)
	}
}

func TestAShrinkingBlastStillKills(t *testing.T) {
	r := newQuietRig(1)
	r.addBlast(At(100, 100), blastTicks-1)
	r.addWarhead(At(100, 101), r.cities[2])
	r.run(1)
	expect(t, "kills", r.heard[Destroyed], 1)
}

func TestKillsChain(t *testing.T) {
	r := newQuietRig(1)
	r.Blast(At(60, 150))
	for index, x := range []float64{60, 68, 76, 84} { // the last two are beyond the first blast
		r.addWarhead(At(x, 150+6*float64(index)), r.cities[1])
	}
	r.run(300)
	expect(t, "kills", r.heard[Destroyed], 4)
}

func TestHeightDecidesWhatABlastDoes(t *testing.T) {
	for _, test := range []struct {
		height        float64
		kills, blasts int
	}{{32.9, 0, 1}, {33, 1, 2}, {209.9, 1, 2}, {210, 1, 1}} {
		r := newQuietRig(1)
		r.addBlast(At(100, test.height), peakAge)
		r.addWarhead(At(100, test.height), r.cities[0])
		r.resolveKills()
		expect(t, "kills", r.heard[Destroyed], test.kills)
		expect(t, "blasts", scene.Count[*Blast](&r.scene), test.blasts)
	}
}

func TestBlastsSpareThePlayersShots(t *testing.T) {
	r := newQuietRig(1)
	r.addBlast(At(123, 80), peakAge)
	r.click(At(123, 180))
	r.run(30)
	expect(t, "shots that arrived", r.heard[Blasted], 1)
}

func TestALandingRuinsOnlyItsTarget(t *testing.T) {
	r := newQuietRig(9)
	r.addWarhead(At(10, 60), r.cities[0])
	r.addWarhead(At(90, 60), r.cities[0])
	r.addBomb(At(200, 60), r.bases[2])
	r.run(200)
	expect(t, "landings", r.heard[Landed], 3)
	expect(t, "ruins", r.heard[Ruined], 2)
	expect(t, "cities", r.Cities(), 5)
	expect(t, "stocks", r.stocks(), [...]int{10, 10, 0})
	r.beginWave(10)
	expect(t, "stocks in the next wave", r.stocks(), [...]int{10, 10, 10})
	expect(t, "the base is back", r.bases[2].Standing(), true)
	expect(t, "the city is not", r.cities[0].Standing(), false)
}

func TestADefencelessWaveFinishesAtTopSpeed(t *testing.T) {
	r := newQuietRig(1)
	warhead := r.addWarhead(At(44, 220), r.cities[0])
	fallsAt := func(speed float64) bool {
		want := warhead.Position().Add(mathutil.Vector{Y: speed * scene.Step})
		r.run(1)
		return near(warhead.Position(), want)
	}
	r.emptyBases()
	r.bases[2].stock = 1
	expect(t, "slow with a missile left", fallsAt(10.3), true)
	r.click(At(240, 60))
	expect(t, "slow while it flies", fallsAt(10.3), true)
	r.run(60)
	expect(t, "slow while its blast lasts", fallsAt(10.3), true)
	r.run(blastTicks)
	expect(t, "fast after that", fallsAt(60), true)
}
