package screen

import (
	"math/rand/v2"
	"strings"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/war"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestUntouchedCampaignShowsEachStageAndPlacesItsOwnBase(t *testing.T) {
	c := fresh(1)
	c.HandleEvent(scenetest.Release(scene.KeyEnter))
	for stage := range Finished {
		if c.Stage() != stage || !scenetest.Look(t, c).Says(stage.description()) {
			t.Fatalf("stage %d is shown in place of %d", c.Stage(), stage)
		}
		c.run(stageTicks)
	}
	if c.run(patienceTicks - 1); !scenetest.Look(t, c).Says("at random in 1 s") || c.Revision() != 0 {
		t.Fatal("there is no countdown, or something to save too soon")
	}
	if c.run(1); c.mode != Watching || c.war.Nations.At(c.war.Bases.List[0].Position()) == nil || c.Revision() == 0 {
		t.Error("no base was placed on land")
	}
}

func TestAnyInputStopsTheCountdown(t *testing.T) {
	c := fresh(1)
	c.HandleEvent(scenetest.Move(wartest.Home()))
	if c.run(3 * patienceTicks); c.mode != Settling || scenetest.Look(t, c).Says("at random") {
		t.Error("the game did not wait")
	}
}

func TestChoosingAWorldAndASite(t *testing.T) {
	c := fresh(0)
	c.clickOn(t, "Skip")
	c.clickOn(t, "Another world")
	if c.Stage() != NoiseStage || c.war.Nations.World.Fingerprint() != wartest.World().Fingerprint() {
		t.Fatal("the next seed's world is not being shown")
	}
	if c.clickOn(t, "Heightmap"); !c.ShowsHeightmap() {
		t.Error("no heightmap")
	}
	// The first click skips.
	for _, place := range []mathutil.Vector{wartest.Home(), wartest.AtSea(), {X: -5, Y: 9000}} {
		if c.HandleEvent(scenetest.Click(place)); c.mode != Settling {
			t.Fatalf("after a click at %v the mode is %d", place, c.mode)
		}
	}
	c.HandleEvent(scenetest.Click(wartest.Home()))
	if len(c.war.Bases.List[0].Fleet) != 2 || c.war.Treasury.Funds != war.StartingFunds {
		t.Error("the first base is not free, with two craft")
	}
}

func TestTimeControls(t *testing.T) {
	c, w := quiet()
	for _, step := range []struct {
		key   scene.Key
		ticks int
	}{
		{"1", 0}, {scene.WheelDown, 0}, {"2", 1}, {scene.PadRightShoulder, 5},
		{"4", 20}, {scene.WheelUp, 20}, {scene.PadLeftShoulder, 5},
	} {
		before := w.Clock.Ticks
		c.HandleEvent(scenetest.Press(step.key))
		if c.run(1); w.Clock.Ticks-before != step.ticks {
			t.Errorf("after %s a tick ran %d of the war's, want %d", step.key, w.Clock.Ticks-before, step.ticks)
		}
	}
}

func TestBaseScreenSellsWhatFitsAndIsAffordable(t *testing.T) {
	c, w := quiet()
	c.HandleEvent(scenetest.Click(wartest.Home()))
	base := c.Managed()
	for _, step := range []struct {
		item        war.Item
		owned, cost int
		says        string
	}{
		{war.Lander, 0, 0, "Needs an empty hangar"}, {war.Hangar, 3, 60, "empty hangar"},
		{war.Lander, 1, 120, "Troop lander"},
		{war.Radar, 2, 160, "Radar range 115"}, {war.Radar, 3, 160, "9% chance"}, {war.Radar, 3, 0, "Not enough funds"},
	} {
		before := w.Treasury.Funds
		c.HandleEvent(scenetest.Click(BuyButton(step.item).Center()))
		if base.Owned(step.item) != step.owned || before-w.Treasury.Funds != step.cost ||
			!scenetest.Look(t, c).Says(step.says) {
			t.Fatalf("%+v: it has %d, and paid %d", step, base.Owned(step.item), before-w.Treasury.Funds)
		}
	}
	if c.run(10); w.Clock.Ticks != 0 || !c.WantsEscape() {
		t.Error("the war runs behind the screen")
	}
	if c.HandleEvent(scenetest.Press(scene.KeyEscape)); c.Managed() != nil || c.WantsEscape() {
		t.Error("Esc did not close it")
	}
}

func TestEachItemIsBoughtByItsKey(t *testing.T) {
	c, w := quiet()
	w.Treasury.Funds = 10_000
	c.HandleEvent(scenetest.Click(wartest.Home()))
	for _, key := range []scene.Key{"r", "g", "g", "g", "i", "o", "t"} {
		c.HandleEvent(scenetest.Press(key))
	}
	for item, want := range map[war.Item]int{
		war.Radar: 2, war.Hangar: 5, war.Interceptor: 2, war.Bomber: 2, war.Lander: 1,
	} {
		if owned := c.Managed().Owned(item); owned != want {
			t.Errorf("it has %d of %s, want %d", owned, item, want)
		}
	}
}

func TestFurtherBasesCostMoneyAndNeedRoom(t *testing.T) {
	c, w := quiet()
	w.Treasury.Funds = war.BasePrice
	c.HandleEvent(scenetest.Press("b"))
	if c.HandleEvent(scenetest.Click(wartest.East(10))); !scenetest.Look(t, c).Says("Too near another base") {
		t.Fatal("a base was built beside another")
	}
	c.HandleEvent(scenetest.Click(wartest.East(-60)))
	if w.Treasury.Funds != 0 || c.Managed() == nil || c.Managed().Name != "Bravo" {
		t.Fatalf("funds are %d, and %v is open", w.Treasury.Funds, c.Managed())
	}
	c.clickOn(t, "Close")
	if c.HandleEvent(scenetest.Press("b")); c.mode != Watching {
		t.Error("a base can be placed without funds")
	}
}

func TestGivingAndRecallingOrders(t *testing.T) {
	w := wartest.Begun(war.ClassicRules())
	c := New(w.War, nil)
	c.clickOn(t, "Launch: automatic")
	wreck := w.SaucerAt(wartest.East(60), war.Crashed)
	c.HandleEvent(scenetest.Click(wreck.Position()))
	c.clickOn(t, "Send troop lander")
	if !c.war.Dispatcher.Manual || w.Units.IsPursued(wreck) || !scenetest.Look(t, c).Says("No troop lander") {
		t.Fatal("a lander was sent that the base does not have")
	}
	if c.clickOn(t, "Send bomber"); w.CraftOf(war.Bomber).Target != wreck || c.mode != Watching {
		t.Fatal("the bomber was not sent")
	}
	c.HandleEvent(scenetest.Click(wreck.Position()))
	if c.clickOn(t, "Recall craft"); w.CraftOf(war.Bomber).State != war.Returning {
		t.Error("the bomber was not recalled")
	}
}

func TestOnlyTheCommandCaptures(t *testing.T) {
	c, w := quiet()
	lander, saucer := w.CraftOf(war.Lander), w.SaucerAt(wartest.East(60), war.Landed)
	c.HandleEvent(scene.Event{Kind: scene.Commanded, Key: CaptureKey}) // no menu is open
	c.HandleEvent(scenetest.Click(saucer.Position()))
	c.HandleEvent(scenetest.Press("t"))
	c.HandleEvent(scenetest.Click(c.menu.CaptureButton().Area.Center()))
	if lander.State != war.Ready || c.mode != Watching {
		t.Errorf("input that an old replay can hold left the lander %s, in mode %d", lander.State, c.mode)
	}
}

func TestAnOrderThatCannotBeGivenSaysWhyWithNoPointing(t *testing.T) {
	c, w := quiet()
	w.CraftOf(war.Bomber).State = war.Rearming
	c.HandleEvent(scenetest.Click(w.SaucerAt(wartest.East(25), war.Landed).Position()))
	words := strings.ReplaceAll(scenetest.Look(t, c).Words(), "\n", " ")
	const lander = "No troop lander is based in range. One costs $120, and needs an empty hangar."
	if !strings.Contains(words, "No bomber in range is ready") || !strings.Contains(words, lander) {
		t.Errorf("the screen says\n%s", words)
	}
}

func TestRandomInputBreaksNoRule(t *testing.T) {
	c, random, modes := New(wartest.Busy().War, nil), rand.New(rand.NewPCG(1, 1)), map[Mode]bool{}
	for step := 0; step < 3000 && !c.Over(); step++ {
		c.HandleEvent(randomEvent(c, random))
		c.Draw(scenetest.Blank{})
		modes[c.mode] = true
		if step%200 == 0 {
			resumed(t, c) // which checks every rule
		}
		c.run(2)
	}
	if len(modes) != 4 {
		t.Errorf("only the modes %v were reached", modes)
	}
}
