package war

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/scene"
)

func (w *War) placeWith(terrain world.Terrain) mathutil.Vector {
	for random := rand.New(rand.NewPCG(1, 1)); ; {
		if place := PlaceOf(w.Nations.World.RandomLand(random)); w.Nations.terrainAt(place) == terrain {
			return place
		}
	}
}

func TestFightsEndAsOftenAsTheOddsSay(t *testing.T) {
	const fights = 600
	for _, class := range []combat.Class{combat.Scout, combat.Raider, combat.Destroyer} {
		w := quietMode()
		var seen combat.Odds
		for range fights {
			saucer, craft := w.saucerAt(east(20), Flying), w.craftOf(Interceptor)
			saucer.Class, craft.Damage, craft.shots, craft.position = class, 0, 0, home()
			w.Dispatcher.launch(craft, saucer)
			for craft.Target != nil {
				w.Clock.Ticks++
				w.moveUnits(scene.Step)
			}
			switch {
			case saucer.State == Crashed:
				seen[combat.Won] += 1.0 / fights
			case !craft.Alive():
				seen[combat.Lost] += 1.0 / fights
			}
			if !saucer.Alive() || mathutil.Distance(saucer.position, east(20)) > 1 {
				t.Fatalf("the saucer has left the fight for %v", saucer.position)
			}
			w.Units.change(saucer, Gone)
		}
		saucer := w.saucerAt(east(40), Flying)
		saucer.Class, w.Clock.Ticks = class, 0
		odds := w.Upgrades.Fight(saucer).Odds()
		if math.Abs(odds[combat.Won]-seen[combat.Won]) > 0.05 || math.Abs(odds[combat.Lost]-seen[combat.Lost]) > 0.05 {
			t.Errorf("class %d: saw %v, and said %q", class, seen, odds)
		}
	}
}

func TestOnlyAnOrderRisksAnInterceptorOrBombsAFreshWreck(t *testing.T) {
	w := quietMode()
	w.Dispatcher.Manual = false
	w.craftOf(Lander).become(Rearming)
	destroyer, wreck := w.saucerAt(east(40), Flying), w.saucerAt(east(20), Crashed)
	destroyer.Class = combat.Destroyer
	if w.Dispatcher.launchAutomatically(); w.Units.IsPursued(destroyer) || w.Units.IsPursued(wreck) {
		t.Error("a craft went by itself")
	}
	w.Lab.Done, wreck.StateTicks = []research.Project{research.Guidance, research.Plasma, research.Alloys}, signalTicks
	if w.Dispatcher.launchAutomatically(); !w.Units.IsPursued(destroyer) || !w.Units.IsPursued(wreck) {
		t.Error("no craft went")
	}
}

func TestTroopsBringSuppliesAndBombsBringNone(t *testing.T) {
	for _, test := range []struct {
		kind  Item
		state SaucerState
		want  int
	}{{Lander, Crashed, 2}, {Lander, Landed, 4}, {Bomber, Crashed, 0}, {Bomber, Landed, 0}} {
		w := quietMode(research.Hover)
		saucer := w.saucerAt(home(), test.state)
		w.Dispatcher.launch(w.craftOf(test.kind), saucer)
		if w.run(captureTicks + 10); saucer.Alive() || w.Lab.Supplies != test.want {
			t.Errorf("%+v brings %d", test, w.Lab.Supplies)
		}
	}
}

func TestADestroyerTakesTwoBombsAndRaidsTwice(t *testing.T) {
	w := quietMode()
	saucer := w.saucerAt(home(), Landed)
	saucer.Class = combat.Destroyer
	w.Dispatcher.launch(w.craftOf(Bomber), saucer)
	if w.run(RaidTicks); saucer.Hull() != 2 || w.Nations.At(home()).Support > FullSupport-2*SupportPerRaid+1 {
		t.Errorf("hull %d, support %d", saucer.Hull(), w.Nations.At(home()).Support)
	}
}

func TestForestAndMountainHideSaucersAndSlowTroopsUntilResearchEndsThat(t *testing.T) {
	classic := quiet()
	plainWar := quietMode()
	researched := quietMode(research.Sensors, research.Hover)
	for terrain, ticks := range map[world.Terrain]int{world.Plain: 100, world.Forest: 150, world.Mountain: 200} {
		for w, want := range map[*War]int{classic: 100, plainWar: ticks, researched: 100} {
			saucer := w.saucerAt(w.placeWith(terrain), Flying)
			w.Aliens.arrive(saucer)
			if w.Ground.workTicks(saucer.position, 100) != want || saucer.Detected != (want == 100) {
				t.Errorf("%s: detected %t, and work takes %d",
					terrain, saucer.Detected, w.Ground.workTicks(saucer.position, 100))
			}
		}
	}
}

func TestAlienLandHidesSaucersAndSendsThem(t *testing.T) {
	w := quietMode()
	nation := w.Nations.At(home())
	nation.Support, nation.fallenTicks = 0, terraformTicks
	fromThere := 0
	for range 500 {
		if w.Aliens.entryPoint() == home() {
			fromThere++
		}
	}
	if fromThere == 0 || !w.Ground.Hides(w.saucerAt(home(), Flying)) {
		t.Errorf("%d saucers start there", fromThere)
	}
}

func TestHoldingOutDoesNotWinTheWarMode(t *testing.T) {
	w := quietMode()
	if w.run(w.Rules.Days * DayTicks); !w.lost() || w.Won() {
		t.Error("holding out is enough")
	}
}

func TestEachInterceptorWeakensTheMothershipUpToALimit(t *testing.T) {
	w := quietMode(research.Orbit)
	for owned := 1; owned <= MostSoftening+2; owned++ {
		if hull := w.Attacks.FinalBattle().MothershipHull; hull != 62-min(owned, 14) {
			t.Fatalf("against %d interceptors its hull is %d", owned, hull)
		}
		w.Bases.equip(w.firstBase(), Interceptor)
	}
}

func TestALostDefenceLeavesTheLeastThatABaseNeeds(t *testing.T) {
	w := underAttack()
	base, funds := w.firstBase(), w.Treasury.Funds
	oldest := slices.Clone(base.Fleet[:2])
	for _, building := range w.Attacks.Current.Battle.Buildings {
		building.IsWrecked = true
	}
	for w.Defend(true); w.Attacks.IsIn(Defending); {
		w.UpdateAttack(mathutil.Vector{})
	}
	w.EndAttack()
	if base.Radars != 1 || base.Hangars != 2 || !slices.Equal(base.Fleet, oldest) || w.Treasury.Funds != funds-150 {
		t.Errorf("the base is %+v, with $%d of $%d", base, w.Treasury.Funds, funds)
	}
}

func TestALostInterceptorIsNewsAndFreesItsHangar(t *testing.T) {
	w := quietMode()
	w.Send(Interceptor, w.saucerAt(east(10), Flying))
	w.Sorties.settle(w.craftOf(Interceptor), combat.Lost)
	if news := w.News.Items[len(w.News.Items)-1]; news.Kind != CraftLost || len(w.firstBase().Fleet) != 2 {
		t.Errorf("the news is %+v, and the base %+v", news, w.firstBase())
	}
}
