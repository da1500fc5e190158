package geoscape

import (
	"math/rand/v2"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestUntouchedCampaignShowsEachStageAndPlacesItsOwnBase(t *testing.T) {
	c := NewCampaign(1, nil)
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
	if c.run(1); c.mode != watching || c.war.nationAt(c.war.firstBase().position) == nil || c.Revision() == 0 {
		t.Error("no base was placed on land")
	}
}

func TestAnyInputStopsTheCountdown(t *testing.T) {
	c := NewCampaign(1, nil)
	c.HandleEvent(scenetest.Move(home()))
	if c.run(3 * patienceTicks); c.mode != settling || scenetest.Look(t, c).Says("at random") {
		t.Error("the game did not wait")
	}
}

func TestChoosingAWorldAndASite(t *testing.T) {
	c := NewCampaign(0, nil)
	c.clickOn(t, "Skip")
	c.clickOn(t, "Another world")
	if c.Stage() != NoiseStage || c.war.world.Fingerprint() != testWorld().Fingerprint() {
		t.Fatal("the next seed's world is not being shown")
	}
	if c.clickOn(t, "Heightmap"); !c.ShowsHeightmap() {
		t.Error("no heightmap")
	}
	for _, place := range []mathutil.Vector{home(), atSea(), {X: -5, Y: 9000}} { // the first click skips
		if c.HandleEvent(scenetest.Click(place)); c.mode != settling {
			t.Fatalf("after a click at %v the mode is %d", place, c.mode)
		}
	}
	if c.HandleEvent(scenetest.Click(home())); len(c.war.firstBase().fleet()) != 2 || c.war.funds != startingFunds {
		t.Error("the first base is not free, with two craft")
	}
}

func TestTimeControls(t *testing.T) {
	c, w := quiet()
	for _, step := range []struct {
		key   scene.Key
		ticks int
	}{{"1", 0}, {scene.WheelDown, 0}, {"2", 1}, {scene.PadRightShoulder, 5}, {"4", 20}, {scene.WheelUp, 20}, {scene.PadLeftShoulder, 5}} {
		before := w.ticks
		c.HandleEvent(scenetest.Press(step.key))
		if c.run(1); w.ticks-before != step.ticks {
			t.Errorf("after %s a tick ran %d of the war's, want %d", step.key, w.ticks-before, step.ticks)
		}
	}
}

func TestBaseScreenSellsWhatFitsAndIsAffordable(t *testing.T) {
	c, w := quiet()
	c.HandleEvent(scenetest.Click(home()))
	base := c.Managed()
	for _, step := range []struct {
		item        Item
		owned, cost int
		says        string
	}{
		{Lander, 0, 0, "Needs an empty hangar"}, {Hangar, 3, 60, "empty hangar"}, {Lander, 1, 120, "Troop lander"},
		{Radar, 2, 160, "Radar range 115"}, {Radar, 3, 160, "9% chance"}, {Radar, 3, 0, "Not enough funds"},
	} {
		before := w.funds
		c.HandleEvent(scenetest.Click(BuyButton(step.item).Center()))
		if base.Owned(step.item) != step.owned || before-w.funds != step.cost || !scenetest.Look(t, c).Says(step.says) {
			t.Fatalf("%+v: it has %d, and paid %d", step, base.Owned(step.item), before-w.funds)
		}
	}
	if c.run(10); w.ticks != 0 || !c.WantsEscape() {
		t.Error("the war runs behind the screen")
	}
	if c.HandleEvent(scenetest.Press(scene.KeyEscape)); c.Managed() != nil || c.WantsEscape() {
		t.Error("Esc did not close it")
	}
}

func TestEachItemIsBoughtByItsKey(t *testing.T) {
	c, w := quiet()
	w.funds = 10_000
	c.HandleEvent(scenetest.Click(home()))
	for _, key := range []scene.Key{"r", "g", "g", "g", "i", "o", "t"} {
		c.HandleEvent(scenetest.Press(key))
	}
	for item, want := range map[Item]int{Radar: 2, Hangar: 5, Interceptor: 2, Bomber: 2, Lander: 1} {
		if owned := c.Managed().Owned(item); owned != want {
			t.Errorf("it has %d of %s, want %d", owned, item, want)
		}
	}
}

func TestFurtherBasesCostMoneyAndNeedRoom(t *testing.T) {
	c, w := quiet()
	w.funds = basePrice
	c.HandleEvent(scenetest.Press("b"))
	if c.HandleEvent(scenetest.Click(east(10))); !scenetest.Look(t, c).Says("Too near another base") {
		t.Fatal("a base was built beside another")
	}
	if c.HandleEvent(scenetest.Click(east(-60))); w.funds != 0 || c.Managed() == nil || c.Managed().name != "Bravo" {
		t.Fatalf("funds are %d, and %v is open", w.funds, c.Managed())
	}
	c.clickOn(t, "Close")
	if c.HandleEvent(scenetest.Press("b")); c.mode != watching {
		t.Error("a base can be placed without funds")
	}
}

func TestGivingAndRecallingOrders(t *testing.T) {
	c := begun()
	c.clickOn(t, "Launch: automatic")
	wreck := c.war.saucerAt(east(60), crashed)
	c.HandleEvent(scenetest.Click(wreck.position))
	if c.clickOn(t, "Send troop lander"); !c.war.manual || wreck.pursued() || !scenetest.Look(t, c).Says("None is ready") {
		t.Fatal("a lander was sent that the base does not have")
	}
	if c.clickOn(t, "Send bomber"); c.war.craftOf(Bomber).target != wreck || c.mode != watching {
		t.Fatal("the bomber was not sent")
	}
	c.HandleEvent(scenetest.Click(wreck.position))
	if c.clickOn(t, "Recall craft"); c.war.craftOf(Bomber).state != returning {
		t.Error("the bomber was not recalled")
	}
}

// randomEvent is often a click on something, so that every screen is reached.
func randomEvent(c *Campaign, random *rand.Rand) scene.Event {
	places := []mathutil.Vector{{X: 1300*random.Float64() - 50, Y: 775*random.Float64() - 50}}
	switch random.IntN(4) {
	case 0:
		keys := []scene.Key{"4", "4", "b", "l", "h", scene.KeyEscape, scene.PadX, scene.PadB}
		return scenetest.Press(keys[random.IntN(len(keys))])
	case 1:
		for _, button := range c.buttons() {
			places = append(places, button.Area.Center())
		}
	case 2:
		for object := range scene.All[interface{ Position() mathutil.Vector }](c.Scene()) {
			places = append(places, object.Position())
		}
	}
	return scenetest.Click(places[random.IntN(len(places))])
}

func TestRandomInputBreaksNoRule(t *testing.T) {
	c, random, modes := busy(), rand.New(rand.NewPCG(1, 1)), map[mode]bool{}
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
