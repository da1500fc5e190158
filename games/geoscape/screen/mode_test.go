package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/war/research"
	"missile-command/internal/scenetest"
	"missile-command/objects"
	"missile-command/scene"
)

func TestResearchTakesSuppliesAndDaysAndGrowsDearer(t *testing.T) {
	c, w := quietMode()
	w.Lab.Supplies = 10
	c.HandleEvent(scenetest.Press(labKey))
	// The orbit is locked, and the laboratory is then busy.
	for _, key := range []scene.Key{"8", "2", "1", scene.KeyEscape} {
		c.HandleEvent(scenetest.Press(key))
	}
	w.Run(research.Days*war.DayTicks - 1)
	wasKnown := w.Lab.Has(research.Plasma)
	w.Run(1)
	if wasKnown || !slices.Equal(w.Lab.Done, []research.Project{research.Plasma}) || w.Lab.Supplies != 4 ||
		w.Lab.Price() != 12 {
		t.Errorf("the laboratory is %+v", w.Lab)
	}
}

// underAttack lets a scout reach the base, and waits for the question.
func underAttack(t *testing.T, done ...research.Project) (*Campaign, wartest.War) {
	c, w := quietMode(done...)
	w.Clock.Ticks = w.Attacks.AttackTick
	w.FirstBase().Radars, w.FirstBase().Hangars = 3, 4
	w.Give(w.FirstBase(), war.Interceptor)
	scout := w.SaucerAt(wartest.East(5), war.Flying)
	scout.Class, scout.Waypoint = combat.Scout, wartest.Home()
	for w.Attacks.Current == nil {
		c.run(1)
	}
	c.run(dialogGuardTicks)
	w.Aliens.ArrivalTicks = war.DayTicks // a wait that a save can hold
	if !scenetest.Look(t, c).Says("UNDER ATTACK") || scene.Count[*objects.Tower](c.Scene()) != 3 {
		t.Fatalf("the screen says\n%s", scenetest.Look(t, c).Words())
	}
	return c, w
}

func TestWhatGetsThroughWrecksBuildingsAndTheCraftInThem(t *testing.T) {
	c, w := underAttack(t)
	c.clickOn(t, "Defend it yourself")
	funds, ticks := w.Treasury.Funds, 0
	for ; w.Attacks.Current.Phase == war.Defending; ticks++ {
		c.run(1)
	}
	cost := w.Attacks.Current.RepairCost()
	const losses = "Wrecked: 2 radars and 4 hangars. Craft lost with them: Otter, Merlin. " +
		"You pay $100 now, for what the base cannot do without. To buy back what is gone would cost $710."
	if got := (attackScreen{w.Attacks.Current, funds}).losses(); got != losses {
		t.Errorf("the result is %q", got)
	}
	c.run(war.ResultTicks)
	base := w.FirstBase()
	if base.Radars != 1 || base.Hangars != 2 || len(base.Fleet) != 2 || cost == 0 || w.Treasury.Funds != funds-cost ||
		w.Attacks.Defences != 1 {
		t.Errorf("after %d ticks the base is %+v, with $%d", ticks, base, w.Treasury.Funds)
	}
}

func TestOnlyTheMothershipsFallWinsTheWar(t *testing.T) {
	for _, fights := range []bool{false, true} {
		c, w := quietMode(research.Guidance, research.Plasma, research.Signals, research.Orbit)
		w.FirstBase().Radars = war.MostRadars
		c.HandleEvent(scenetest.Press(labKey))
		c.clickOn(t, "Attack it now")
		gunner := defence.NewGunner(w.Attacks.Current.Battle, defence.Expert())
		for ; w.Attacks.Current != nil; c.run(1) {
			aim, fires := gunner.Next()
			if fires && fights && w.Attacks.Current.Phase == war.Defending {
				c.HandleEvent(scenetest.Click(aim))
			}
		}
		if w.Won() != fights || c.Over() != fights || w.Attacks.FinalObstacle() == "" {
			t.Errorf("fights %t: won %t", fights, w.Won())
		}
	}
}

func TestASaucersMenuShowsTheOddsOfAFight(t *testing.T) {
	for _, class := range []combat.Class{combat.Scout, combat.Raider, combat.Destroyer} {
		c, w := quietMode()
		saucer := w.SaucerAt(wartest.East(40), war.Flying)
		saucer.Class = class
		c.HandleEvent(scenetest.Click(saucer.Position()))
		shown := strings.ReplaceAll(scenetest.Look(t, c).Words(), "\n", " ")
		if odds := w.Upgrades.Fight(saucer).Odds(); !strings.Contains(shown, odds.String()) {
			t.Errorf("class %d: no %q in %s", class, odds, shown)
		}
	}
}

func TestTheLaboratorySaysTrulyWhatInterceptorsDoAgainstTheMothership(t *testing.T) {
	_, w := quietMode(research.Orbit)
	base := w.FirstBase()
	base.Hangars = 2 * war.MostSoftening // in place of several bases
	for range war.MostSoftening + 2 {
		name, text := labScreen{w.War}.describeFinalBattle()
		hits := fmt.Sprint(62-min(base.Owned(war.Interceptor), war.MostSoftening), " times")
		if !strings.Contains(name, hits) || !strings.Contains(text, fmt.Sprint("up to ", war.MostSoftening)) {
			t.Fatalf("with %d interceptors: %s. %s", base.Owned(war.Interceptor), name, text)
		}
		w.Give(base, war.Interceptor)
	}
}

func TestEveryProjectHasARowOnTheLaboratorysScreenAndAKey(t *testing.T) {
	_, w := quietMode()
	for index, button := range (labScreen{w.War}).buttons()[:len(research.Catalogue())] {
		if row := labRow(index); row.Y+row.Height > screenArea().Y+screenArea().Height || len(button.Keys[0]) != 1 {
			t.Errorf("%s has no room on the screen, or no key", button.project)
		}
	}
}
