package geoscape

import (
	"testing"

	"missile-command/games/geoscape/internal/combat"
	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/scene"
)

func TestFundingRecoversButCollapseIsForGood(t *testing.T) {
	_, w := quiet()
	saucer, nation, income := w.saucerAt(home(), gone), w.nationAt(home()), w.income()
	w.raid(saucer)
	cut := w.income()
	w.run(3 * dayTicks)
	recovering := w.income()
	if w.run(5 * dayTicks); cut >= recovering || recovering >= income || w.income() != income {
		t.Fatalf("income went %d, %d, %d, %d", income, cut, recovering, w.income())
	}
	for range 3 {
		w.raid(saucer)
	}
	if w.run(terraformTicks / 2); nation.Terraformed() != 0.5 {
		t.Errorf("%g of it is terraformed", nation.Terraformed())
	}
	if w.run(5 * dayTicks); !nation.Collapsed() || nation.Terraformed() != 1 || w.income() != income-nation.Funding {
		t.Errorf("the nation is %+v", nation)
	}
}

func TestWarIsWonByHoldingOut(t *testing.T) {
	_, w := quiet()
	if w.run(Days*dayTicks - 1); w.over() {
		t.Fatal("it ended early")
	}
	if w.run(dayTicks); !w.Won() || w.ticks != Days*dayTicks || w.funds != startingFunds+Days*w.income() {
		t.Errorf("won=%t at tick %d, with $%d", w.Won(), w.ticks, w.funds)
	}
}

func TestWarIsLostWhenHalfHaveFallen(t *testing.T) {
	_, w := quiet()
	for index := range len(w.nations) / 2 {
		if w.over() {
			t.Fatalf("lost at %d of %d", index, len(w.nations))
		}
		w.nations[index].support = 0
	}
	if !w.over() || w.Won() {
		t.Error("not lost")
	}
}

func TestDetectionIsAChanceThatRadarsRaise(t *testing.T) {
	const saucers = 1000
	detected := func(radars int, distance float64, already bool) (count int) {
		_, w := quiet()
		w.firstBase().radars = radars
		for range saucers {
			w.saucerAt(east(distance), landed).detected = already
		}
		w.sweepRadars()
		for saucer := range scene.All[*Saucer](&w.scene) {
			if saucer.detected {
				count++
			}
		}
		return count
	}
	if one, four := detected(1, 50, false), detected(4, 50, false); one == 0 || four < 2*one || four == saucers {
		t.Errorf("one radar found %d, and four found %d", one, four)
	}
	if one, four := detected(1, 120, false), detected(4, 120, false); one != 0 || four == 0 {
		t.Errorf("further out, one radar found %d, and four found %d", one, four)
	}
	if inside, outside := detected(1, 50, true), detected(1, 120, true); inside != saucers || outside == saucers || outside == 0 {
		t.Errorf("%d were kept in range, and %d outside it", inside, outside)
	}
}

type drawFunc func(scene.RenderTarget)

func (d drawFunc) Draw(target scene.RenderTarget) { d(target) }

func TestUndetectedSaucersShowOnlyInTheInspector(t *testing.T) {
	c, w := quiet()
	shows := func(drawable scene.Drawable, figure scene.Figure, color scene.Color) bool {
		for _, shape := range scenetest.Look(t, drawable).Shapes {
			if shape.Figure == figure && shape.Color>>8 == color>>8 {
				return true
			}
		}
		return false
	}
	saucer := w.saucerAt(east(50), flying)
	if !shows(c, combat.Raider.Saucer().Figure, art.Danger) || !shows(c, scene.Bar, art.Danger) {
		t.Error("a detected saucer is not red, with a line")
	}
	saucer.detected = false
	if shows(c, combat.Raider.Saucer().Figure, art.Deep) || shows(c, scene.Bar, art.Danger) || !shows(drawFunc(w.DrawHidden), combat.Raider.Saucer().Figure, art.Muted) {
		t.Error("an undetected saucer is not hidden, or not in the inspector")
	}
	if c.HandleEvent(scenetest.Click(saucer.position)); c.mode != watching {
		t.Error("a click found the hidden saucer")
	}
	if w.saucerAt(east(30), crashed); !shows(c, scene.Disc, art.Fire) {
		t.Error("a wreck is no orange disc")
	}
}

func TestAutomaticLaunchesPutRaidsBeforeWrecks(t *testing.T) {
	_, w := quiet()
	wreck, raider, lander := w.saucerAt(east(20), crashed), w.saucerAt(east(60), landed), w.craftOf(Lander)
	if w.run(sweepTicks); wreck.pursued() || raider.pursued() {
		t.Fatal("a craft launched without an order")
	}
	w.manual = false
	if w.run(sweepTicks); w.craftOf(Bomber).target != raider || lander.target != wreck {
		t.Error("the bomber is not after the raider, or the lander not after the wreck")
	}
}

func TestTheAliensNumbersGrow(t *testing.T) {
	arrivals := func(day int) int {
		w := begun().war
		w.ticks = (day - 1) * dayTicks
		for range 3 * dayTicks {
			w.invade()
		}
		return scene.Count[*Saucer](&w.scene)
	}
	if early, late := arrivals(1), arrivals(20); early == 0 || late < 4*early {
		t.Errorf("%d came early, and %d late", early, late)
	}
}
