package geoscape

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"missile-command/games/geoscape/internal/combat"
	"missile-command/games/geoscape/internal/defence"
	"missile-command/games/geoscape/internal/research"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// declared returns a war in which no saucer arrives and no craft launches unless the test says so.
func declared(done ...research.Project) (*Campaign, *War) {
	c := &Campaign{war: newWar(testWorld(), nil), pace: normal}
	c.Declare("normal")
	c.show(Finished)
	c.HandleEvent(scenetest.Click(home()))
	c.war.arrivalTicks, c.war.manual, c.war.conflict.Lab.Done = 1<<30, true, done
	return c, c.war
}

func (w *War) placeWith(terrain world.Terrain) mathutil.Vector {
	for random := rand.New(rand.NewPCG(1, 1)); ; {
		if place := PlaceOf(w.world.RandomLand(random)); w.terrainAt(place) == terrain {
			return place
		}
	}
}

func TestFightsEndAsOftenAsTheOddsOnTheScreenSay(t *testing.T) {
	const fights = 600
	for _, class := range []combat.Class{combat.Scout, combat.Raider, combat.Destroyer} {
		c, w := declared()
		var seen combat.Odds
		for range fights {
			saucer, craft := w.saucerAt(east(20), flying), w.craftOf(Interceptor)
			saucer.class, craft.damage, craft.shots, craft.position = class, 0, 0, home()
			craft.launch(saucer)
			for craft.target != nil {
				w.ticks++
				w.scene.Update(scene.Step)
			}
			switch {
			case saucer.state == crashed:
				seen[combat.Won] += 1.0 / fights
			case !craft.Alive():
				seen[combat.Lost] += 1.0 / fights
			}
			if !saucer.Alive() || mathutil.Distance(saucer.position, east(20)) > 1 {
				t.Fatalf("the saucer has left the fight for %v", saucer.position)
			}
			saucer.become(gone)
		}
		saucer := w.saucerAt(east(40), flying)
		saucer.class, w.ticks = class, 0
		odds := (&Craft{base: w.firstBase()}).fightWith(saucer).Odds()
		c.HandleEvent(scenetest.Click(saucer.position))
		shown := strings.ReplaceAll(scenetest.Look(t, c).Words(), "\n", " ")
		if math.Abs(odds[combat.Won]-seen[combat.Won]) > 0.05 || math.Abs(odds[combat.Lost]-seen[combat.Lost]) > 0.05 || !strings.Contains(shown, odds.String()) {
			t.Errorf("class %d: saw %v, and said %q", class, seen, odds)
		}
	}
}

func TestOnlyAnOrderRisksAnInterceptorOrBombsAFreshWreck(t *testing.T) {
	_, w := declared()
	w.manual = false
	w.craftOf(Lander).become(rearming)
	destroyer, wreck := w.saucerAt(east(40), flying), w.saucerAt(east(20), crashed)
	destroyer.class = combat.Destroyer
	if w.launchAutomatically(); destroyer.pursued() || wreck.pursued() {
		t.Error("a craft went by itself")
	}
	w.conflict.Lab.Done, wreck.stateTicks = []research.Project{research.Guidance, research.Plasma, research.Alloys}, signalTicks
	if w.launchAutomatically(); !destroyer.pursued() || !wreck.pursued() {
		t.Error("no craft went")
	}
}

func TestTroopsBringSuppliesAndBombsBringNone(t *testing.T) {
	for _, test := range []struct {
		kind  Item
		state saucerState
		want  int
	}{{Lander, crashed, 2}, {Lander, landed, 4}, {Bomber, crashed, 0}, {Bomber, landed, 0}} {
		_, w := declared(research.Hover)
		saucer := w.saucerAt(home(), test.state)
		w.craftOf(test.kind).launch(saucer)
		if w.run(captureTicks + 10); saucer.Alive() || w.conflict.Lab.Supplies != test.want {
			t.Errorf("%+v brings %d", test, w.conflict.Lab.Supplies)
		}
	}
}

func TestADestroyerTakesTwoBombsAndRaidsTwice(t *testing.T) {
	_, w := declared()
	saucer := w.saucerAt(home(), landed)
	saucer.class = combat.Destroyer
	w.craftOf(Bomber).launch(saucer)
	if w.run(raidTicks); saucer.hull() != 2 || w.nationAt(home()).support > fullSupport-2*supportPerRaid+1 {
		t.Errorf("hull %d, support %d", saucer.hull(), w.nationAt(home()).support)
	}
}

func TestForestAndMountainHideSaucersAndSlowTroopsUntilResearchEndsThat(t *testing.T) {
	_, classic := quiet()
	_, plainWar := declared()
	_, researched := declared(research.Sensors, research.Hover)
	for terrain, ticks := range map[world.Terrain]int{world.Plain: 100, world.Forest: 150, world.Mountain: 200} {
		for w, want := range map[*War]int{classic: 100, plainWar: ticks, researched: 100} {
			saucer := w.saucerAt(w.placeWith(terrain), flying)
			if saucer.arrive(); w.workTicks(saucer.position, 100) != want || saucer.detected != (want == 100) {
				t.Errorf("%s: detected %t, and work takes %d", terrain, saucer.detected, w.workTicks(saucer.position, 100))
			}
		}
	}
}

func TestAlienLandHidesSaucersAndSendsThem(t *testing.T) {
	_, w := declared()
	nation := w.nationAt(home())
	nation.support, nation.fallenTicks = 0, terraformTicks
	fromThere := 0
	for range 500 {
		if w.entryPoint() == home() {
			fromThere++
		}
	}
	if fromThere == 0 || !w.saucerAt(home(), flying).isHidden() {
		t.Errorf("%d saucers start there", fromThere)
	}
}

func TestResearchTakesSuppliesAndDaysAndGrowsDearer(t *testing.T) {
	c, w := declared()
	w.conflict.Lab.Supplies = 10
	c.HandleEvent(scenetest.Press(labKey))
	for _, key := range []scene.Key{"8", "2", "1", scene.KeyEscape} { // the orbit is locked, and the laboratory is then busy
		c.HandleEvent(scenetest.Press(key))
	}
	w.run(research.Days*dayTicks - 1)
	wasKnown := w.knows(research.Plasma)
	if w.run(1); wasKnown || !slices.Equal(w.conflict.Lab.Done, []research.Project{research.Plasma}) || w.conflict.Lab.Supplies != 4 || w.conflict.Lab.Price() != 12 {
		t.Errorf("the laboratory is %+v", w.conflict.Lab)
	}
}

// underAttack lets a scout reach the base, and waits for the question.
func underAttack(t *testing.T, done ...research.Project) (*Campaign, *War) {
	c, w := declared(done...)
	w.ticks = w.conflict.AttackTick
	w.firstBase().radars, w.firstBase().hangars = 3, 4
	w.firstBase().add(Interceptor)
	scout := w.saucerAt(east(5), flying)
	scout.class, scout.waypoint = combat.Scout, home()
	for c.attack == nil {
		c.run(1)
	}
	c.run(dialogGuardTicks)
	w.arrivalTicks = dayTicks // a wait that a save can hold
	if !scenetest.Look(t, c).Says("UNDER ATTACK") || scene.Count[*objects.Tower](c.Scene()) != 3 {
		t.Fatalf("the screen says\n%s", scenetest.Look(t, c).Words())
	}
	return c, w
}

func TestWhatGetsThroughWrecksBuildingsAndTheCraftInThem(t *testing.T) {
	c, w := underAttack(t)
	c.clickOn(t, "Defend it yourself")
	funds, ticks := w.funds, 0
	for ; c.attack.phase == defending; ticks++ {
		c.run(1)
	}
	cost := c.attack.repairCost()
	c.run(resultTicks)
	if base := w.firstBase(); base.radars != 1 || base.hangars != 2 || len(base.fleet()) != 2 || cost == 0 || w.funds != funds-cost || c.Report().Defences != 1 {
		t.Errorf("after %d ticks the base is %+v, with $%d", ticks, base, w.funds)
	}
}

func TestABattleIsSavedAndGoesOnExactly(t *testing.T) {
	c, _ := underAttack(t, research.Alloys)
	if resumed(t, c).Revision() == 0 {
		t.Error("a resumed attack has nothing to save")
	}
	resumed(t, c).run(1)
	c.HandleEvent(scenetest.Press("f"))
	gunner := defence.NewGunner(c.attack.battle, defence.Crew())
	for c.attack.phase == defending {
		twin := resumed(t, c)
		for range 500 {
			aim, fires := gunner.Next()
			for _, each := range []*Campaign{c, twin} {
				if fires && each.attack.phase == defending {
					each.HandleEvent(scenetest.Click(aim))
				}
				if each.attack.phase == defending {
					each.run(1)
				}
			}
		}
		if !bytes.Equal(stateOf(t, c), stateOf(t, twin)) || c.attack.losses() != twin.attack.losses() || c.attack.battle.Stopped != twin.attack.battle.Stopped {
			t.Fatalf("the two differ at tick %d", c.attack.battle.Ticks)
		}
	}
}

func TestOnlyTheMothershipsFallWinsTheWar(t *testing.T) {
	for _, fights := range []bool{false, true} {
		c, w := declared(research.Guidance, research.Plasma, research.Signals, research.Orbit)
		w.firstBase().radars = mostRadars
		c.HandleEvent(scenetest.Press(labKey))
		c.clickOn(t, "Attack it now")
		for gunner := defence.NewGunner(c.attack.battle, defence.Expert()); c.attack != nil; c.run(1) {
			aim, fires := gunner.Next()
			if fires && fights && c.attack.phase == defending {
				c.HandleEvent(scenetest.Click(aim))
			}
		}
		if w.Won() != fights || c.Over() != fights || w.finalObstacle() == "" {
			t.Errorf("fights %t: won %t", fights, w.Won())
		}
	}
	_, w := declared()
	if w.run(w.rules.days * dayTicks); !w.lost() || w.Won() {
		t.Error("holding out is enough")
	}
}

func busyWar() *Campaign {
	c, w := declared(research.Guidance)
	w.arrivalTicks, w.manual, w.funds, w.conflict.Lab.Supplies = 0, false, 3000, 300
	w.ticks = 14 * dayTicks
	return c
}

func TestAResumedWarGoesOnExactlyUnderRandomInput(t *testing.T) {
	c, random, modes := busyWar(), rand.New(rand.NewPCG(1, 1)), map[mode]bool{}
	for step := 0; step < 9000 && !c.Over(); step++ {
		c.HandleEvent(randomEvent(c, random))
		c.Draw(scenetest.Blank{})
		modes[c.mode] = true
		if step%600 == 0 && c.mode == watching {
			twin := resumed(t, c)
			c.run(50)
			if twin.run(50); !bytes.Equal(stateOf(t, c), stateOf(t, twin)) {
				t.Fatalf("the two differ at tick %d", c.war.ticks)
			}
		}
		c.run(4)
	}
	if !modes[researching] || !modes[attacked] {
		t.Errorf("only the modes %v were reached", modes)
	}
}

func TestADamagedWarIsRefusedWithTheReason(t *testing.T) {
	c, _ := underAttack(t, research.Plasma)
	for _, test := range [][3]string{
		{`"normal"`, `"brutal"`, `difficulty is "brutal"`}, {`"plasma"`, `"magic"`, `"magic" is unknown`}, {`"found":1`, `"found":2`, "found is 2"},
		{`"found":1`, `"found":0`, "no attack is due"}, {`"phase":0`, `"phase":2`, "is not over"}, {`"victory":false`, `"victory":true`, "already won"},
		{`"type":"craft"`, `"type":"craft","class":9`, "class is 9"},
		{`"shots":[]`, `"shots":[{"tick":5}]`, "shots that cannot have been fired"},
	} {
		if _, err := Resume(bytes.Replace(stateOf(t, c), []byte(test[0]), []byte(test[1]), 1), nil); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("with %s: %v", test[1], err)
		}
	}
}

func TestEachLessonComesOnceWhenItsThingFirstAppears(t *testing.T) {
	c, w := declared()
	p := assisted(t, c)
	p.slows = false
	if p.wait(10); p.screen().Says("NEW:") {
		t.Fatal("there is a lesson about nothing")
	}
	for _, isFirst := range []bool{true, false} {
		w.saucerAt(atSea(), crashed)
		if p.wait(2); p.screen().Says("NEW: A WRECK") != isFirst {
			t.Errorf("first %t: the screen says\n%s", isFirst, p.screen().Words())
		}
		p.wait(lessonTicks)
	}
}

func TestALostInterceptorGetsOneAlert(t *testing.T) {
	c, w := declared()
	p := assisted(t, c)
	p.wait(1)
	w.saucerAt(atSea(), crashed) // whose lesson must wait
	w.bases()[0].fleet()[0].settle(combat.Lost)
	for _, isNews := range []bool{true, false} {
		if p.wait(2); p.screen().Says("An interceptor was shot down") != isNews {
			t.Errorf("news %t: the screen says\n%s", isNews, p.screen().Words())
		}
		p.wait(alertTicks)
	}
}

func TestTheLaboratorySaysTrulyWhatInterceptorsDoAgainstTheMothership(t *testing.T) {
	_, w := declared(research.Orbit)
	base := w.bases()[0]
	for range mostSoftening + 2 {
		name, text := w.describeFinalBattle()
		hits := mothershipHull - min(base.Owned(Interceptor), mostSoftening)
		if !strings.Contains(name, fmt.Sprint(hits, " times")) || !strings.Contains(text, fmt.Sprint("up to ", mostSoftening)) {
			t.Fatalf("with %d interceptors: %s. %s", base.Owned(Interceptor), name, text)
		}
		base.add(Interceptor)
	}
}
