package siege

import (
	"slices"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/play"
	"missile-command/scene"
)

func TestLeftAloneTheCityFallsByNight3(t *testing.T) {
	for difficulty := range levels {
		for seed := range uint64(20) {
			b := NewBattle(NewRun(seed, difficulty), nil)
			for ticks := 0; !b.Over() && ticks < 20_000; ticks++ {
				b.Update(scene.Step)
			}
			if !b.Over() || b.Run.Won() || b.Night().Number > 3 {
				t.Errorf("%s, seed %d: over=%t in night %d", difficulty, seed, b.Over(), b.Night().Number)
			}
		}
	}
}

func TestAChainLongerThanTheMultiplierRaisesItOnce(t *testing.T) {
	r := newRange()
	for _, step := range []struct{ rocks, multiplier int }{{1, 1}, {5, 2}, {2, 2}, {3, 3}} {
		for index := range step.rocks {
			r.rockAt(300+45*float64(index), 200)
		}
		if r.shoot(260, 200); r.Run.Multiplier != step.multiplier || !r.tonight.sky.isClear() {
			t.Fatalf("after %d rocks the multiplier is %d", step.rocks, r.Run.Multiplier)
		}
	}
	if r.Run.BestChain != 5 || r.Run.Kills != 11 || r.Run.Score != 2*10*(1+2+3*2+2*2+3*2) {
		t.Errorf("%+v", r.Run)
	}
}

func TestABlastLingers(t *testing.T) {
	r := newRange()
	r.HandleEvent(scenetest.Click(at(600, 400)))
	r.wait(0.6)
	late := r.rockAt(600, 400)
	if r.wait(0.1); late.Alive() {
		t.Error("a rock flew into a blast and lived")
	}
}

func TestADistrictBurnsGoesDarkAndIsRepaired(t *testing.T) {
	r := newRange()
	r.Run.Multiplier = 7
	for _, x := range []float64{80, 320, 480, 720, 720} {
		r.drop(rocks, x)
	}
	r.drop(ironclads, 880)
	want := []Condition{Burning, Burning, Burning, Dark, Dark, Lit}
	if !slices.Equal(r.Run.City, want) || r.Run.Multiplier != 1 {
		t.Errorf("%v, multiplier %d", r.Run.City, r.Run.Multiplier)
	}
	if r.endNight(); !slices.Equal(r.Run.City, []Condition{Lit, Lit, Burning, Dark, Dark, Lit}) {
		t.Errorf("at dawn: %v", r.Run.City)
	}
}

func TestAWholeSwarmCostsADistrictOneStep(t *testing.T) {
	r := newRange()
	if r.drop(swarms, 80); r.Run.City[0] != Burning {
		t.Errorf("%v", r.Run.City)
	}
}

func TestATowerIsKnockedOutForAWhile(t *testing.T) {
	r := newRange()
	tower := r.Battery.Turrets()[1]
	if r.drop(rocks, 600); r.Battery.TurretFor(at(600, 300)) == tower || r.Run.Standing() != len(Districts) {
		t.Error("it still fires")
	}
	if r.wait(knockOutSeconds); r.Battery.TurretFor(at(600, 300)) != tower {
		t.Error("it is not repaired")
	}
}

func TestAClickJustTooEarlyIsKeptAndAnEarlierOneIsRefused(t *testing.T) {
	r := newRange()
	for range 4 {
		r.HandleEvent(scenetest.Click(at(600, 300)))
	}
	r.wait(r.Run.BatteryKind().reloadSeconds - patience/2)
	r.HandleEvent(scenetest.Click(at(600, 300)))
	if r.wait(patience); r.count(Fired) != 4 || r.count(Refused) != 1 {
		t.Errorf("%d fired and %d refused", r.count(Fired), r.count(Refused))
	}
}

func TestEachPowerUpWorksAndRunsOut(t *testing.T) {
	for power, measure := range [PowerCount]func(*firingRange) float64{
		Rapid:  func(r *firingRange) float64 { return r.Battery.turrets[0].reloadSpeed() },
		Giant:  func(r *firingRange) float64 { return r.Battery.BlastRadius() },
		Stasis: func(r *firingRange) float64 { return -r.Raid.tempo.pace() },
		Dome: func(r *firingRange) float64 {
			r.Run.City[0] = Lit
			r.city.strike(onCity(80), true)
			return float64(r.Run.Standing())
		},
	} {
		r := newRange()
		plain := measure(r)
		r.Powers.launchPod(at(600, 330))
		for pod := range scene.All[*Pod](r.Scene()) {
			pod.power = Power(power)
		}
		r.tonight.sky.burst(at(600, 330), r.Run.BatteryKind().blastRadius, &chain{})
		r.wait(2)
		during := measure(r)
		if r.wait(powerSeconds); during <= plain || measure(r) != plain {
			t.Errorf("%s: %v, then %v, then %v", Power(power).Emblem().Name, plain, during, measure(r))
		}
	}
}

func TestFranticClickingChoosesNoCard(t *testing.T) {
	r := newRange()
	r.reachDay(1)
	for range 40 {
		r.HandleEvent(scenetest.Click(at(1100, 100)))
		r.wait(0.25)
	}
	if r.phase != Choosing || len(r.Choice.Offer) != 3 {
		t.Fatalf("phase %d, offer %v", r.phase, r.Choice.Offer)
	}
	right := r.Choice.Offer[2]
	r.wait(0.5)
	if r.HandleEvent(scenetest.Click(at(1100, 100))); !r.Run.Has(right) || r.Night().Number != 2 {
		t.Errorf("%v in night %d", r.Run.Upgrades, r.Night().Number)
	}
}

func TestTheEndingFinishesByItselfOrPlaysOn(t *testing.T) {
	r := newRange()
	r.reachDay(LastNight)
	if r.wait(31); !r.Over() || !r.Run.Won() {
		t.Errorf("left alone, its phase is %d", r.phase)
	}
	r = newRange()
	r.reachDay(LastNight)
	for range 2 { // play on, and then the second card
		r.wait(1)
		r.HandleEvent(scenetest.Press(CardKeys[PlayOn]))
	}
	if r.phase != Fighting || r.Night().Number != LastNight+1 || !r.Run.Won() || len(r.Run.Upgrades) != LastNight {
		t.Errorf("phase %d, night %d, %+v", r.phase, r.Night().Number, r.Run)
	}
}

func TestTheNightsGoOnAfterTheLastUpgrade(t *testing.T) {
	r := newRange()
	r.Run.Endless = true
	if r.reachDay(len(Cards)); len(r.Choice.Offer) != 1 {
		t.Errorf("the last offer is %v", r.Choice.Offer)
	}
	if r.reachDay(len(Cards) + 1); r.phase != Fighting || NightOf(25).pressure <= NightOf(13).pressure {
		t.Errorf("phase %d", r.phase)
	}
}

func TestTheDawnBonusCountsOnlyDistrictsThatStand(t *testing.T) {
	r := newRange()
	r.Run.City = []Condition{Lit, Dark, Burning, Dark, Lit, Lit}
	if r.endNight(); r.Run.Score != 4*100*2 {
		t.Errorf("the bonus is %d", r.Run.Score)
	}
}

func TestAKillEarnsOnceTwiceOrThreeTimesByDifficulty(t *testing.T) {
	for difficulty, want := range map[play.Difficulty]int{play.Easy: 10, play.Normal: 20, play.Hard: 30} {
		r := newRange()
		r.Run.Difficulty = difficulty
		r.rockAt(600, 300)
		if r.shoot(600, 300); r.Run.Score != want {
			t.Errorf("on %s a rock earns %d", difficulty, r.Run.Score)
		}
	}
}

func TestAnEnemyIsImmuneForTheFirst55OfItsFlight(t *testing.T) {
	for flown, survives := range map[float64]bool{50: true, 60: false} {
		r, still := newRange(), *rocks
		still.speed = 0.001
		rock := &Rock{r.Raid.launcher.newHostile(&still, at(600, 300-flown), onCity(600))}
		rock.Meteorite.Update(flown / rock.Speed())
		r.Scene().Add(rock)
		if r.shoot(600, 300); rock.Alive() != survives {
			t.Errorf("after %.0f it survives: %t", flown, rock.Alive())
		}
	}
}

func TestTheMultiplierStopsAt20(t *testing.T) {
	r := newRange()
	r.Run.Multiplier = 19
	for range 2 {
		r.Raid.launcher.scorer.countKill(rocks, at(600, 300), &chain{kills: 30})
		if r.Run.Multiplier != 20 {
			t.Errorf("it is %d", r.Run.Multiplier)
		}
	}
}
