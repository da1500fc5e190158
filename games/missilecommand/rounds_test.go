package missilecommand

import (
	"fmt"
	"slices"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/objects"
	"missile-command/scene"
)

// arrival is a meteorite as it appeared.
type arrival struct {
	objects.Meteorite
	tick int
}

// watchRound destroys each meteorite as it appears, until the round is won.
func watchRound(battle *Battle) []arrival {
	var arrivals []arrival
	for tick, level := 0, battle.storm.level; battle.storm.level == level; tick++ {
		battle.run(1)
		for meteorite := range scene.All[*objects.Meteorite](&battle.scene) {
			arrivals = append(arrivals, arrival{*meteorite, tick})
			meteorite.Destroy()
		}
	}
	return arrivals
}

func TestE9_MeteoritesFallFromSkyToGroundInRandomDirections(t *testing.T) {
	battle, leftwards, rightwards := NewBattle(1, allExtras(), nil), 0, 0
	for range 12 {
		for _, meteorite := range watchRound(battle) {
			from, to := meteorite.Origin(), meteorite.Destination()
			if from.Y >= 0 || to.Y != GroundLevel || min(from.X, to.X) < sideMargin || max(from.X, to.X) > scene.Width-sideMargin {
				t.Fatalf("a meteorite flies from %v to %v", from, to)
			}
			if meteorite.Direction().X < -0.2 {
				leftwards++
			} else if meteorite.Direction().X > 0.2 {
				rightwards++
			}
		}
	}
	if leftwards < 100 || rightwards < 100 {
		t.Errorf("of 390, %d slant left and %d right", leftwards, rightwards)
	}
}

func TestR1_ARoundHasAFixedNumberOfMeteoritesSpreadOverTime(t *testing.T) {
	for seed := range uint64(50) {
		arrivals := watchRound(NewBattle(seed, allExtras(), nil))
		if seconds := (arrivals[len(arrivals)-1].tick - arrivals[0].tick) / scene.TicksPerSecond; len(arrivals) != 5 || seconds < 3 {
			t.Errorf("seed %d: %d meteorites in %d seconds", seed, len(arrivals), seconds)
		}
	}
}

func TestR2_ARoundIsWonWhenItsLastMeteoriteIsGone(t *testing.T) {
	for name, finish := range map[string]func(*Battle, *objects.Meteorite){
		"shot":   func(b *Battle, last *objects.Meteorite) { b.blastNextTick(last.Position()) },
		"landed": func(b *Battle, last *objects.Meteorite) { b.Land(last) },
	} {
		battle := quietBattle(allExtras())
		battle.storm.waiting = 0
		last := battle.hover(at(400, 300))
		if battle.run(600); battle.Round() != 1 {
			t.Fatal("won with a meteorite in the sky")
		}
		finish(battle, last)
		if battle.run(1); battle.Round() != 2 {
			t.Errorf("%s: still round %d", name, battle.Round())
		}
	}
}

func TestR3_ANewRoundIsAnnounced(t *testing.T) {
	battle := NewBattle(1, allExtras(), nil)
	watchRound(battle)
	battle.run(announcementTicks - 1)
	if _, ok := scenetest.Look(t, battle).Find("ROUND 2"); !ok || scene.Count[*objects.Meteorite](&battle.scene) > 0 {
		t.Error("no announcement under an empty sky")
	}
	battle.run(1)
	if _, ok := scenetest.Look(t, battle).Find("ROUND 2"); ok {
		t.Error("the announcement stays")
	}
}

func TestR4_EachRoundHasFiveMoreMeteoritesAndLaterOnesAreFaster(t *testing.T) {
	battle := NewBattle(1, allExtras(), nil)
	var speeds []float64
	for round := 1; round <= 10; round++ {
		arrivals, sum := watchRound(battle), 0.0
		if len(arrivals) != 5*round {
			t.Errorf("round %d has %d", round, len(arrivals))
		}
		for _, meteorite := range arrivals {
			sum += meteorite.Speed()
		}
		speeds = append(speeds, sum/float64(len(arrivals)))
	}
	if !slices.IsSorted(speeds) {
		t.Errorf("mean speeds: %.0f", speeds)
	}
}

func TestTheLastMeteoriteTakingTheLastLifeIsGameOver(t *testing.T) {
	battle := quietBattle(allExtras())
	battle.lives, battle.storm.waiting = 1, 0
	battle.landNextTick(300)
	if battle.run(5); !battle.Over() || battle.Round() != 1 || scenetest.Look(t, battle).Says("INCOMING") {
		t.Errorf("over %t in round %d", battle.Over(), battle.Round())
	}
}

func TestTheBaseGameShowsNeitherRoundsNorScore(t *testing.T) {
	battle := NewBattle(1, Extras{}, nil)
	watchRound(battle)
	if words := scenetest.Look(t, battle).Words(); words != "LIVES\n" || battle.Round() != 1 {
		t.Errorf("round %d shows:\n%s", battle.Round(), words)
	}
}

// BenchmarkRules runs one tick, with a blast, among many meteorites.
func BenchmarkRules(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint("objects=", count), func(b *testing.B) {
			battle := quietBattle(allExtras())
			for index := range count {
				scene.Spawn(&battle.scene, objects.NewMeteorite(at(float64(index%1000), 0), at(600, 1e12), 1e-3))
			}
			for tick := 0; b.Loop(); tick++ {
				if tick%20 == 0 { // as often as three towers can fire
					battle.blastNextTick(at(600, 500))
				}
				battle.run(1)
			}
		})
	}
}
