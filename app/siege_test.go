package app

import (
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/scene"
)

const siegeSave = "siege-save.json"

// holdTheNight sends the autopilot's input as the player's own, until the cards can be chosen.
func (p *player) holdTheNight() {
	before := p.run().Revision()
	p.pilotUntil(func() bool { return p.run().Revision() != before })
	p.wait(4 * scene.TicksPerSecond)
}

func TestSiegeIsSavedAtDawnAndOffersTheSameCardsAgain(t *testing.T) {
	p := open(t)
	p.choose("Siege", "Mode: campaign", "Start")
	p.holdTheNight()
	again := openOn(t, "siege", p.file(siegeSave))
	again.choose("Continue")
	again.wait(scene.TicksPerSecond)
	if got, want := scenetest.Look(t, again.run().Game).Words(), scenetest.Look(t, p.run().Game).Words(); got != want {
		t.Errorf("it says\n%s\nand not\n%s", got, want)
	}
	again.expect("CHOOSE AN UPGRADE", "Night 2, Shatterfall")
}

func TestSiegesCardsCanBeChosenWithEveryDevice(t *testing.T) {
	chosen := map[string]bool{}
	for _, keys := range [][]scene.Key{{"1"}, {scene.KeyEnter}, {scene.PadRight, scene.PadA}} {
		p := openOn(t, "siege", keptSample(t, siegeSave))
		p.choose("Continue")
		p.wait(scene.TicksPerSecond)
		p.HandleEvent(scenetest.Move(scene.Canvas().Center()))
		for _, key := range keys {
			p.HandleEvent(scenetest.Press(key))
			p.wait(scene.TicksPerSecond / 2)
			p.HandleEvent(scenetest.Release(key))
		}
		p.expect("NIGHT 6")
		chosen[p.file(siegeSave)] = true
	}
	if len(chosen) != 3 {
		t.Errorf("three cards gave these saves: %v", chosen)
	}
}

func TestSiegesVersion1SaveOpensWholeAndGoesWhenTheCityFalls(t *testing.T) {
	save := keptSample(t, siegeSave)
	p := openOn(t, "siege", save)
	p.choose("Continue")
	state, _ := p.run().State()
	if !strings.Contains(save, string(state)) || p.run().Status.Facts() != "score=504825 night=5 won=false" {
		t.Errorf("%s: %s", p.run().Status.Facts(), state)
	}
	p.wait(scene.TicksPerSecond)
	p.press("2")
	p.waitForEnd()
	if p.expect("The city has fallen", "NIGHTS HELD", "BEST CHAIN", "Helper drone", "HARD"); p.file(siegeSave) != "" {
		t.Error("the save is still there")
	}
}

func TestSiegeNamesTheDamageInASave(t *testing.T) {
	p := openOn(t, "siege", strings.Replace(keptSample(t, siegeSave), `"hard"`, `"tough"`, 1))
	p.expect("Start", `difficulty is "tough"`)
}

func TestSiegeStopsAtEitherEndWithoutAWindow(t *testing.T) {
	for want, flags := range map[string][]string{"night=1 won=false": nil, "night=12 won=true": {"-autoplay"}} {
		line, _, err := command(t, append([]string{"-headless", "-play", "siege", "-seed", "1", "-difficulty", "easy"}, flags...)...)
		if err != nil || !strings.Contains(line, "over=true score=") || !strings.Contains(line, want) {
			t.Errorf("%s%v", line, err)
		}
	}
}
