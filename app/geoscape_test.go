package app

import (
	"bytes"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/app/internal/savefile"
	"missile-command/app/internal/screens"
	"missile-command/games"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/internal/scenetest"
	"missile-command/kit/stage"
	"missile-command/play"
	"missile-command/scene"
)

// withoutRecords takes from a state the names that craft get when a save has none for them.
func withoutRecords(state []byte) []byte {
	return regexp.MustCompile(`,"record":\{"number":\d+\}`).ReplaceAll(state, nil)
}

func TestGeoscapeSaveOpensWhole(t *testing.T) {
	// Load renames a file that it refuses, so it gets a copy.
	game := games.Geoscape()
	slot := savefile.File{Path: filepath.Join(t.TempDir(), "save.json"), Game: game.Name, Version: game.SaveVersion}
	writeFile(t, slot.Path, keptSample(t, "geoscape-save.json"))
	var match play.Match
	var saved []byte
	found, err := slot.Load(func(state []byte) (err error) {
		saved = state
		match, err = game.Resume(play.Setup{Stage: &stage.Stage{}}, state)
		return err
	})
	if !found || err != nil {
		t.Fatalf("found=%t, %v", found, err)
	}
	if want := "day=16 countries=12 collapsed=2 funds=123 won=false"; match.Status.Facts() != want {
		t.Errorf("got %s, want %s", match.Status.Facts(), want)
	}
	if again, err := match.State(); err != nil || !bytes.Equal(withoutRecords(again), saved) {
		t.Errorf("saved again, it is (%v)\n%s", err, again)
	}
}

func TestGeoscapeIgnoresADoubleClickAndKeepsATopFive(t *testing.T) {
	p := open(t, "-play", "geoscape", "-seed", "741691")
	p.choose("Start", "Skip")
	p.wait(scene.TicksPerSecond)
	underBuyButton := scenetest.Click(screen.BuyButton(war.Hangar).Center())
	for _, want := range []string{"STEP 2", "STEP 3"} { // the base is placed, and then opened
		p.HandleEvent(underBuyButton)
		p.HandleEvent(underBuyButton)
		p.wait(scene.TicksPerSecond)
		p.expect(want, "$500")
	}
	p.choose("Close", "×20")
	p.waitForEnd()
	p.expect("The World Has Fallen", "Whole days survived", "You made the list")
	p.press(scene.KeyEnter)
	if p.close(); p.file("geoscape-scores.txt") == "" {
		t.Error("no score was kept")
	}
}

func TestGeoscapePlaysToEitherEnd(t *testing.T) {
	for _, autoplay := range []bool{false, true} {
		played := newRun(t, games.Geoscape(), 1)
		if autoplay {
			played.Mode = run.Autopilot
		}
		for !played.Finished() && played.Ticks < defaultHeadlessTicks {
			if played.Step(); played.Ticks%1000 == 0 {
				scenetest.Look(t, screens.NewView(played, &inspector.Inspector{}))
				scenetest.Look(t, played.Inspect.Notes)
			}
		}
		outcome := played.Outcome()
		if !played.Game.Over() || outcome.Won != autoplay ||
			strings.Contains(played.Status.Facts(), "won=true") != autoplay {
			t.Errorf("autoplay=%t: %s, %+v", autoplay, played.Result(), outcome)
		}
	}
}

func TestAWarSavedInMidBattleOpensWholeAndGoesOn(t *testing.T) {
	const name = "geoscape-war-save.json"
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, name), keptSample(t, name))
	p := open(t, "-data", folder)
	p.choose("Geoscape")
	p.expect("Mode: war", ", normal, ")
	p.choose("Continue")
	if state, _ := p.run().State(); !strings.Contains(keptSample(t, name), string(withoutRecords(state))) {
		t.Errorf("it opens as %s", state)
	}
	p.expect("Click ahead of a meteorite")
	p.expectTidy("the battle")
	p.until(func() bool { return p.run().Ticks%30 == 0 && p.look().Says("Continue") }, func() {})
	p.expectTidy("its result")
	p.choose("Continue")
	p.press("r")
	p.expect("alien supplies")
	p.expectTidy("the laboratory")
}
