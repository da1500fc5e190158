package assistant

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestGuideLeadsThroughTheFirstDay(t *testing.T) {
	p := assisted(t, unsettled())
	p.expect("STEP 1", war.Normal)
	p.click(wartest.Home())
	p.wait(500)
	p.expect("STEP 2", war.Stopped)
	p.click(wartest.Home())
	p.expect("STEP 3", war.Stopped)
	p.choose("Buy  $160")
	p.expect("STEP 4", war.Stopped)
	p.choose("Close")
	p.expect("STEP 5", war.Stopped)
	p.choose("×5")
	p.expect("STEP 6", war.Normal)
	p.expect("Landed: a full ring", war.Normal)
	if p.wait(war.DayTicks/war.Normal.WarTicks() + 1); p.look().Says("STEP") || p.look().Says("LEGEND") {
		t.Error("the guide is still there on day 2")
	}
	p.choose("Legend")
	p.expect("Landed: a full ring", war.Normal)
}

func TestGuideNeverLeavesTimeStopped(t *testing.T) {
	for name, leave := range map[string]func(*person){
		"skipped":      func(p *person) { p.click(wartest.Home()); p.choose("Skip guide") },
		"switched off": func(p *person) { p.click(wartest.Home()); p.guides = false },
		"never wanted": func(p *person) { p.guides = false; p.click(wartest.Home()) },
		"untouched":    func(p *person) { p.wait(30 * scene.TicksPerSecond) },
	} {
		p := assisted(t, unsettled())
		leave(p)
		if p.wait(2); p.Mode() != screen.Watching || p.War().Pace != war.Normal || p.look().Says("STEP") {
			t.Errorf("%s: mode %d, pace %d", name, p.Mode(), p.War().Pace)
		}
	}
}

func TestDoubleClickDoesNotReachWhatItOpens(t *testing.T) {
	for _, click := range []scene.Event{
		scenetest.Click(screen.BuyButton(war.Radar).Center()), scenetest.Press(scene.PadA),
	} {
		c, w := quiet()
		w.FirstBase().Site = screen.BuyButton(war.Radar).Center()
		p := assisted(t, c)
		p.do(scenetest.Move(w.FirstBase().Position()), click, click)
		if c.Mode() != screen.Managing || w.Treasury.Funds != war.StartingFunds {
			t.Fatalf("%s: the mode is %d, with $%d", click.Key, c.Mode(), w.Treasury.Funds)
		}
		p.wait(doubleClickTicks)
		if p.do(click, click); w.FirstBase().Radars != 3 {
			t.Errorf("%s: two quick purchases left %d radars", click.Key, w.FirstBase().Radars)
		}
	}
	p := assisted(t, fresh(1))
	if p.do(scenetest.Click(wartest.Home()), scenetest.Click(wartest.Home())); p.Mode() != screen.Settling {
		t.Error("a double click that skips the animation also placed the base")
	}
}

func TestDPadReachesEveryButton(t *testing.T) {
	c, w := quiet()
	saucer := w.SaucerAt(wartest.East(60), war.Landed)
	w.SetPace(war.Stopped)
	p := assisted(t, c)
	for _, view := range []struct {
		open    func()
		buttons func() []screen.Button
	}{
		{func() {}, func() []screen.Button { return append(c.Buttons(), p.ownButtons()...) }},
		{func() { p.click(wartest.Home()) }, c.OpenButtons},
		{
			func() { p.click(saucer.Position()) },
			func() []screen.Button { return append(c.OpenButtons(), c.Menu().CaptureButton()) },
		},
	} {
		p.do(scenetest.Press(scene.KeyEscape))
		view.open()
		reached := []mathutil.Vector{wartest.Home()}
		for done := 0; done < len(reached); done++ {
			for _, key := range []scene.Key{scene.PadUp, scene.PadDown, scene.PadLeft, scene.PadRight} {
				p.do(scenetest.Move(reached[done]), scenetest.Press(key), scenetest.Release(key))
				if !slices.Contains(reached, c.Cursor()) {
					reached = append(reached, c.Cursor())
				}
			}
		}
		for _, button := range view.buttons() {
			if !slices.Contains(reached, button.Area.Center()) {
				t.Errorf("%q cannot be reached", button.Label)
			}
		}
		if c.Mode() == screen.Watching && !slices.Contains(reached, saucer.Position()) {
			t.Error("the saucer cannot be reached")
		}
	}
}

func TestCountriesButtonReplacesTheHeightmapAndBuildsNothing(t *testing.T) {
	p := assisted(t, unsettled())
	p.choose("Legend")
	p.choose("Heightmap")
	if p.choose("Countries"); !p.ShowsCountries() || p.ShowsHeightmap() || p.Mode() != screen.Settling {
		t.Errorf("countries=%t heightmap=%t mode=%d", p.ShowsCountries(), p.ShowsHeightmap(), p.Mode())
	}
	if p.do(scenetest.Press("v")); p.ShowsCountries() {
		t.Error("V did not switch it off")
	}
}

func TestEachLessonComesOnceWhenItsThingFirstAppears(t *testing.T) {
	c, w := quietMode()
	p := assisted(t, c)
	p.slows = false
	if p.wait(10); p.look().Says("NEW:") {
		t.Fatal("there is a lesson about nothing")
	}
	for _, isFirst := range []bool{true, false} {
		w.SaucerAt(wartest.AtSea(), war.Crashed)
		if p.wait(2); p.look().Says("NEW: WRECKS") != isFirst {
			t.Errorf("first %t: the screen says\n%s", isFirst, p.look().Words())
		}
		p.wait(lessonTicks)
	}
}

func (p *person) ownButtons() (list []screen.Button) {
	for _, own := range p.assistant.buttons() {
		list = append(list, own.Button)
	}
	return list
}

// The twin has no assistant, and gets only the events that a replay would hold.
func TestItChangesTheWarOnlyThroughEvents(t *testing.T) {
	c, twin := screen.New(wartest.BusyMode().War, nil), screen.New(wartest.BusyMode().War, nil)
	yes := func() bool { return true }
	assistant, random := New(c, yes, yes), rand.New(rand.NewPCG(1, 1))
	keys := []scene.Key{
		"v", "k", "x", "t", "h", "4", scene.KeyEscape, scene.PadA, scene.PadLeft, scene.PadRight, scene.PadUp,
	}
	for tick := range 5000 {
		events := assistant.Translate(scenetest.Press(keys[random.IntN(len(keys))]))
		if event, ok := assistant.Next(); ok {
			events = append(events, event)
		}
		assistant.Draw(scenetest.Blank{})
		for _, each := range []*screen.Campaign{c, twin} {
			for _, event := range events {
				each.HandleEvent(event)
			}
			each.Update(scene.Step)
		}
		if c.Mode() != twin.Mode() ||
			tick%100 == 0 && !bytes.Equal(wartest.State(t, c.War()), wartest.State(t, twin.War())) {
			t.Fatalf("the two differ at tick %d", tick)
		}
	}
}
