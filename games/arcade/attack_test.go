package arcade

import (
	"math"
	"testing"

	"missile-command/scene"
)

func TestAWaveOpensWithTwoSecondsOfCalmAndASalvoOfFour(t *testing.T) {
	r := &rig{Battle: NewBattle(1, Options{}, nil)}
	r.run(120)
	expect(t, "enemies after two seconds", scene.Count[Enemy](&r.scene), 0)
	r.run(1)
	expect(t, "enemies a tick later", scene.Count[Enemy](&r.scene), 4)
	for enemy := range scene.All[Enemy](&r.scene) {
		expect(t, "height", heightOf(enemy.Position()), 222)
		expect(t, "speed", enemy.Speed(), 10.3)
	}
}

func TestAWarheadSplitsOnceAndOnlyInItsBand(t *testing.T) {
	for _, test := range []struct {
		height float64
		blasts int
		splits bool
	}{{160, 0, false}, {159, 0, true}, {128, 11, true}, {127, 0, false}, {140, 12, false}} {
		r := newQuietRig(1)
		r.addWarhead(At(100, test.height), r.bases[0]).splitHeight = HighestSplit
		for range test.blasts {
			r.addBlast(At(200, 60), 1)
		}
		expect(t, "split", r.attack.split(), test.splits)
		expect(t, "split again", r.attack.split(), false)
		targets := map[Site]bool{}
		for weapon := range scene.All[Weapon](&r.scene) {
			targets[weapon.Target()] = true
		}
		expect(t, "targets, one for each", len(targets), scene.Count[Weapon](&r.scene))
		expect(t, "out of the wave's count", r.attack.warheads+len(targets)-1, 12)
	}
}

func TestFliersComeOnTimeAtTheirHeightAndSpeed(t *testing.T) {
	speeds := map[string]float64{}
	for seed := range uint64(30) {
		r := newRig(seed, 4)
		expect(t, "ticks", r.runUntil(t, func() bool { return scene.Count[flier](&r.scene) == 1 }), 128)
		for carrier := range scene.All[flier](&r.scene) {
			if height := heightOf(carrier.Position()); height < 132 || height > 132+31 {
				t.Errorf("seed %d: a flier at height %v", seed, height)
			}
		}
		for bomber := range scene.All[*Bomber](&r.scene) {
			speeds["bomber"] = bomber.Speed()
		}
		for satellite := range scene.All[*Satellite](&r.scene) {
			speeds["satellite"] = satellite.Speed()
		}
	}
	expect(t, "bomber", speeds["bomber"], 20)
	expect(t, "satellite", speeds["satellite"], 30)
}

func TestAFlierSpacesItsVolleysAndLeavesHarmlessly(t *testing.T) {
	r := newQuietRig(6)
	bomber := scene.Spawn(&r.scene, Bomber{newCrossing(120, bomberSpeed, false, 6)})
	var drops []float64
	for ; bomber.Alive(); r.run(1) {
		if r.attack.warheads = 3; r.attack.dropVolley() {
			drops = append(drops, bomber.Position().X)
		}
		for weapon := range scene.All[Weapon](&r.scene) {
			weapon.Destroy()
		}
	}
	expect(t, "volleys", len(drops), 5)
	for index, x := range drops {
		if want := 48 + 32*float64(index); x < want || x > want+2 {
			t.Errorf("volley %d fell at x %v, want %v", index, x, want)
		}
	}
	expect(t, "landings", r.heard[Landed], 0)
}

func TestOneLaunchInFourIsASmartBomb(t *testing.T) {
	const tries = 2000
	r, bombs := newQuietRig(12), 0
	for range tries {
		if r.attack.bombIsNext() {
			bombs++
		}
	}
	if share := float64(bombs) / tries; math.Abs(share-0.25) > 0.03 {
		t.Errorf("the share is %v", share)
	}
}
