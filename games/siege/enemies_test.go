package siege

import (
	"testing"

	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

func TestEachKindIsIntroducedAloneBeforeItIsUsed(t *testing.T) {
	known := map[*Kind]bool{nil: true}
	for number := 1; number <= LastNight; number++ {
		night := NightOf(number)
		known[night.Newcomer] = true
		used := append([]*Kind{}, night.Mix...)
		for phase := 0; night.Boss != nil && phase < BossPhases; phase++ {
			for _, attack := range night.Boss.attacks[phase] {
				used = append(used, attack.kind)
			}
		}
		for _, kind := range used {
			if !known[kind] {
				t.Errorf("night %d uses the %s too early", number, kind.Name)
			}
		}
		b := NewBattle(NewRun(1, play.Normal), nil)
		b.Run.Nights = number - 1
		for b.beginNight(); b.Clock() < TitleSeconds+lessonSeconds-1; {
			b.Update(scene.Step)
		}
		if b.Raid.Lesson() != night.Newcomer || night.Newcomer != nil && b.Raid.elapsed > 0 {
			t.Errorf("night %d has no quiet lesson", number)
		}
	}
}

func TestASplitterBecomesThreeRocks(t *testing.T) {
	r := newRange()
	r.Raid.launcher.launch(splitters, at(600, 0), onCity(600))
	if r.wait(5); scene.Count[*Splitter](r.Scene()) != 0 || scene.Count[*Rock](r.Scene()) != 3 {
		t.Errorf("%d rocks", scene.Count[*Rock](r.Scene()))
	}
}

func TestAnIroncladTakesThreeBlasts(t *testing.T) {
	r := newRange()
	ironclad := &Ironclad{r.hang(ironclads, at(600, 300))}
	r.Scene().Add(ironclad)
	for shot := 1; shot <= 3; shot++ {
		if r.shoot(600, 300); ironclad.Alive() != (shot < 3) {
			t.Errorf("after shot %d it has %d hits left", shot, ironclad.HitsLeft())
		}
	}
}

func TestACometIsAnnouncedAndThenFast(t *testing.T) {
	r := newRange()
	r.Raid.launcher.launch(comets, at(80, entryLevel), onCity(80))
	comet := scene.Nearest(r.Scene(), at(0, 0), func(*Comet) bool { return true })
	if r.wait(cometFuse - 0.1); r.count(Warned) != 1 || comet.Position().Y != entryLevel {
		t.Errorf("it is at %v", comet.Position())
	}
	if r.wait(2.3); r.Run.City[0] != Burning {
		t.Error("it has not landed")
	}
}

func TestACarrierDropsRocksAndLeaves(t *testing.T) {
	r := newRange()
	r.Raid.launcher.launchCarrier(true)
	r.Powers.left[Dome] = 100
	if r.wait(30); r.count(Launched) < 10 || scene.Count[*Carrier](r.Scene()) != 0 || r.Run.Kills != 0 {
		t.Errorf("it dropped %d", r.count(Launched))
	}
}

func TestAPhantomNeedsADirectHit(t *testing.T) {
	r := newRange()
	phantom := &Phantom{r.hang(phantoms, at(600, 300))}
	r.Scene().Add(phantom)
	r.rockAt(610, 300)
	if r.shoot(600+directReach+5, 300); !phantom.Alive() || r.Run.Kills != 1 {
		t.Error("a near miss or a chain has killed it")
	}
	if r.shoot(600+directReach-5, 300); phantom.Alive() {
		t.Error("a direct hit has not")
	}
}

func TestEachBossSignalsItsAttacksAndFallsInPhases(t *testing.T) {
	for number := NightsPerAct; number <= LastNight; number += NightsPerAct {
		r := newRange()
		r.setUp(number)
		r.Raid.open()
		r.Raid.wait, r.Powers.podWait = 1e9, 1e9
		boss, phases, signalled := r.Raid.Boss(), map[int]bool{}, 0.0
		for tick := 0; r.phase == Fighting && tick < 20_000; tick++ {
			r.Powers.left[Dome] = 1
			was := boss.state
			if r.Update(scene.Step); boss.state == signalling {
				signalled += scene.Step
			} else if was == signalling && boss.left > 0 && signalled < 1 && boss.turn > 0 && boss.damage < beamBreak && !boss.Dying() {
				t.Errorf("night %d: an attack after a signal of %.1f s", number, signalled)
			} else {
				signalled = 0
			}
			if phases[boss.Phase()] = true; tick%40 == 0 {
				r.tonight.sky.burst(boss.Position(), 10, &chain{})
			}
		}
		if r.phase != Dawn || len(phases) != BossPhases || r.count(BossFell) != 1 || r.count(Warned) < BossPhases {
			t.Errorf("night %d: phase %d, after boss phases %v", number, r.phase, phases)
		}
	}
}

func TestABossIsHurtOnlyAtItsOpenHeartAndItsBeamCanBeStopped(t *testing.T) {
	r := newRange()
	r.setUp(NightsPerAct)
	r.Raid.open()
	boss := r.Raid.Boss()
	blast := func(offset mathutil.Vector) {
		r.tonight.sky.burst(boss.Position().Add(offset), r.Run.BatteryKind().blastRadius, &chain{})
		r.wait(0.5)
	}
	r.wait(arrivalSeconds + 0.1)
	blast(at(0, 0)) // the hatch is shut while it signals
	r.wait(signalSeconds)
	if blast(at(150, -40)); boss.Health() != 1 || boss.state != resting {
		t.Fatalf("%s, with health %v", boss.state, boss.Health())
	}
	boss.health, boss.turn = boss.full/2, 0
	boss.signal()
	blast(at(0, 0))
	beaming := boss.Beaming()
	if blast(at(0, 0)); !beaming || boss.Beaming() || boss.health != boss.full/2-4 {
		t.Errorf("%s, with health %d", boss.state, boss.health)
	}
}

func TestABossRestsHalfAsLongAfter100Seconds(t *testing.T) {
	r := newRange()
	r.setUp(NightsPerAct)
	r.Raid.open()
	boss := r.Raid.Boss()
	boss.rest()
	calm := boss.left
	r.tonight.clock.seconds = TitleSeconds
	r.Raid.update(100)
	if boss.rest(); boss.left != calm/2 {
		t.Errorf("it rests for %v s, and then for %v s", calm, boss.left)
	}
}
