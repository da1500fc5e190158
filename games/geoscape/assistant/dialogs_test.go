package assistant

import (
	"strings"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/play"
	"missile-command/scene"
)

func TestAnAttackWaitsForEachAnswer(t *testing.T) {
	c, w := quietMode()
	p := assisted(t, c)
	p.slows = false
	w.Attacks.Found, w.Attacks.AttackTick = w.FirstBase(), 0
	for _, button := range []string{"Leave it to the gunners", "Continue"} {
		p.wait(3 * war.QuestionTicks)
		p.expect("The war waits for you", war.Normal)
		p.choose(button)
	}
	if c.Mode() != screen.Watching || w.Attacks.Defences != 1 {
		t.Errorf("the mode is %d, after %d battles", c.Mode(), w.Attacks.Defences)
	}
}

func TestAWarThatNobodyPlaysStillEnds(t *testing.T) {
	p := assisted(t, screen.New(war.New(world.Generate(1), war.ModeRules(play.Normal)), nil))
	if p.wait(60_000); !p.Over() || p.War().Attacks.Defences == 0 {
		t.Errorf("it is in mode %d, after %d battles", p.Mode(), p.War().Attacks.Defences)
	}
}

func TestAFinishedProjectIsRevealedOnceAndWaits(t *testing.T) {
	c, w := quietMode(research.Plasma)
	p := assisted(t, c)
	w.Lab.Current, w.Lab.Progress = research.Alloys, research.Days*war.DayTicks-1
	p.wait(2)
	ticks := w.Clock.Ticks
	p.click(wartest.Home()) // which was meant for the map
	p.wait(20 * scene.TicksPerSecond)
	if p.expect("Alien alloys", war.Normal); w.Clock.Ticks != ticks || !p.look().Says("An interceptor's armour") {
		t.Fatalf("the war ran on, or the screen says\n%s", p.look().Words())
	}
	p.choose("Continue")
	if p.wait(10); c.Mode() != screen.Watching || w.Clock.Ticks == ticks {
		t.Errorf("the mode is %d", c.Mode())
	}
}

func TestAFightIsReportedWithItsCost(t *testing.T) {
	record := war.Record{Number: 1, Missions: 5, Victories: 3}
	for want, fight := range map[string]war.FightReport{
		"Kestrel shot down a scout, for victory number 3. It was not hit.": {
			Record: record, Enemy: combat.Scout, Outcome: combat.Won,
		},
		"Kestrel broke off its fight with a raider. It was hit: repairs take 12 hours.": {
			Record: record, Outcome: combat.BrokenOff, RepairTicks: war.DayTicks / 2,
		},
		"A destroyer shot down Kestrel. A new interceptor costs $150.": {
			Record: record, Enemy: combat.Destroyer, Outcome: combat.Lost,
		},
	} {
		c, w := quietMode()
		p := assisted(t, c)
		w.Sorties.LastFight = &fight
		p.wait(1)
		p.expect(want, war.Normal)
		if p.wait(reportTicks); p.look().Says("Kestrel") {
			t.Errorf("%q stays", want)
		}
	}
}

func TestNoLessonComesAgainAfterContinue(t *testing.T) {
	c, w := quietMode()
	p := assisted(t, c)
	p.slows = false
	wreck := w.SaucerAt(wartest.AtSea(), war.Crashed)
	p.wait(2)
	p.expect("NEW: WRECKS", war.Normal)
	wreck.State, w.Aliens.ArrivalTicks = war.Gone, war.DayTicks

	later := wartest.Resumed(t, w.War)
	p = assisted(t, screen.New(later.War, nil))
	later.SaucerAt(wartest.AtSea(), war.Crashed)
	if p.wait(2); p.look().Says("NEW:") || p.look().Says("FIRST CONTACT") {
		t.Errorf("the screen says\n%s", p.look().Words())
	}
	later.SaucerAt(wartest.AtSea(), war.Flying).Class = combat.Scout
	p.wait(2)
	p.expect("NEW: SCOUTS", war.Normal)
}

func TestALessonGoesWhenItIsNoLongerTrue(t *testing.T) {
	c, w := quietMode()
	p := assisted(t, c)
	w.Lab.Supplies = 8
	p.wait(2)
	p.expect("You have supplies for a project", war.Normal)
	p.do(scenetest.Press("r"), scenetest.Press("1"), scenetest.Press(scene.KeyEscape))
	if words := p.look().Words(); strings.Contains(words, "You have supplies") || !strings.Contains(words, "2/12") {
		t.Errorf("the screen says\n%s", words)
	}
}
