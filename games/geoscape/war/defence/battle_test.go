package defence

import (
	"testing"

	"missile-command/objects"
	"missile-command/scene"
)

func usual(seed uint64, radars int) Setup {
	return Setup{
		Seed:           seed,
		Radars:         radars,
		Hangars:        4,
		MissileSpeed:   620,
		BlastRadius:    50,
		Meteorites:     20 + 2*radars,
		MeteoriteSpeed: 100,
	}
}

func wrecks(b *Battle) int {
	radars, hangars := b.Wrecked()
	return radars + hangars
}

func TestEveryBaseHasItsTowersRadarsAndHangars(t *testing.T) {
	for radars := 1; radars <= 4; radars++ {
		for hangars := 2; hangars <= 6; hangars++ {
			b := New(Setup{Radars: radars, Hangars: hangars})
			for _, building := range b.Buildings {
				building.IsWrecked = true
			}
			gotRadars, gotHangars := b.Wrecked()
			if gotRadars != radars || gotHangars != hangars || scene.Count[*objects.Tower](b.Scene()) != radars {
				t.Errorf("%d and %d give %d and %d", radars, hangars, gotRadars, gotHangars)
			}
		}
	}
}

func TestTheCrewDoesWorseThanAGoodPlayerInHalfAMinute(t *testing.T) {
	byCrew, byExpert := 0, 0
	for seed := range uint64(20) {
		left, played := New(usual(seed, 3)), New(usual(seed, 3))
		left.LeaveToCrew()
		for gunner := NewGunner(played, Expert()); !played.Over(); played.Update() {
			aim, fires := gunner.Next()
			if fires {
				played.Fire(aim)
			}
		}
		byCrew, byExpert = byCrew+wrecks(left), byExpert+wrecks(played)
		if seconds := played.Ticks / scene.TicksPerSecond; seconds < 24 || seconds > 36 {
			t.Errorf("seed %d took %d s", seed, seconds)
		}
	}
	if t.Logf("the crew lost %d buildings, and the expert %d", byCrew, byExpert); byCrew < 20 || byCrew < 3*byExpert {
		t.Fail()
	}
}

func TestAShieldStopsItsHits(t *testing.T) {
	for shield, want := range map[int]int{0: 1, 1: 0} {
		setup := usual(1, 1)
		setup.Meteorites, setup.Shield = 1, shield
		b := New(setup)
		for !b.Over() {
			b.Update()
		}
		if wrecks(b) != want {
			t.Errorf("with a shield of %d, %d are wrecked", shield, wrecks(b))
		}
	}
}
