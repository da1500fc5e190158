package geoscape

import (
	"slices"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// person plays a campaign through its assistant, as the program does.
type person struct {
	*testing.T
	*Campaign
	assistant     *Assistant
	guides, slows bool
}

func assisted(t *testing.T, c *Campaign) *person {
	p := &person{T: t, Campaign: c, guides: true, slows: true}
	p.assistant = NewAssistant(c, func() bool { return p.guides }, func() bool { return p.slows })
	p.wait(1)
	return p
}

func (p *person) wait(ticks int) {
	for range ticks {
		if event, ok := p.assistant.Next(); ok {
			p.HandleEvent(event)
		}
		p.Update(scene.Step)
	}
}

func (p *person) do(events ...scene.Event) {
	for _, event := range events {
		for _, translated := range p.assistant.Translate(event) {
			p.HandleEvent(translated)
		}
		p.wait(1)
	}
}

// click clicks long enough after the last click to make no double click.
func (p *person) click(at mathutil.Vector) {
	p.assistant.guardTicks = 0
	p.do(scenetest.Click(at))
}

func (p *person) screen() *scenetest.Picture {
	return scenetest.Look(p.T, ui.Still(func(target scene.RenderTarget) {
		p.Draw(target)
		p.assistant.Draw(target)
	}))
}

func (p *person) choose(label string) {
	p.Helper()
	at, found := p.screen().Find(label)
	if !found {
		p.Fatalf("no %q among\n%s", label, p.screen().Words())
	}
	p.click(at)
}

func (p *person) expect(phrase string, want pace) {
	p.Helper()
	if !p.screen().Says(phrase) || p.pace != want {
		p.Fatalf("want %q at pace %d, got pace %d and\n%s", phrase, want, p.pace, p.screen().Words())
	}
}

func unsettled() *Campaign {
	c := &Campaign{war: newWar(testWorld(), nil), pace: normal}
	c.show(Finished)
	c.war.arrivalTicks = Days * dayTicks
	return c
}

func TestGuideLeadsThroughTheFirstDay(t *testing.T) {
	p := assisted(t, unsettled())
	p.expect("STEP 1", normal)
	p.click(home())
	p.wait(500)
	p.expect("STEP 2", stopped)
	p.click(home())
	p.expect("STEP 3", stopped)
	p.choose("Buy  $160")
	p.expect("STEP 4", stopped)
	p.choose("Close")
	p.expect("STEP 5", stopped)
	p.choose("×5")
	p.expect("STEP 6", normal)
	p.expect("A landed saucer", normal)
	if p.wait(dayTicks/normal.warTicks() + 1); p.screen().Says("STEP") || p.screen().Says("LEGEND") {
		t.Error("the guide is still there on day 2")
	}
	p.choose("Legend")
	p.expect("A landed saucer", normal)
}

func TestGuideNeverLeavesTimeStopped(t *testing.T) {
	for name, leave := range map[string]func(*person){
		"skipped":      func(p *person) { p.click(home()); p.choose("Skip guide") },
		"switched off": func(p *person) { p.click(home()); p.guides = false },
		"never wanted": func(p *person) { p.guides = false; p.click(home()) },
		"untouched":    func(p *person) { p.wait(patienceTicks) },
	} {
		p := assisted(t, unsettled())
		leave(p)
		if p.wait(2); p.mode != watching || p.pace != normal || p.screen().Says("STEP") {
			t.Errorf("%s: mode %d, pace %d", name, p.mode, p.pace)
		}
	}
}

func TestDoubleClickDoesNotReachWhatItOpens(t *testing.T) {
	for _, click := range []scene.Event{scenetest.Click(BuyButton(Radar).Center()), scenetest.Press(scene.PadA)} {
		c, w := quiet()
		w.firstBase().position = BuyButton(Radar).Center()
		p := assisted(t, c)
		if p.do(scenetest.Move(w.firstBase().position), click, click); c.mode != managing || w.funds != startingFunds {
			t.Fatalf("%s: the mode is %d, with $%d", click.Key, c.mode, w.funds)
		}
		p.wait(doubleClickTicks)
		if p.do(click, click); w.firstBase().radars != 3 {
			t.Errorf("%s: two quick purchases left %d radars", click.Key, w.firstBase().radars)
		}
	}
	p := assisted(t, NewCampaign(1, nil))
	if p.do(scenetest.Click(home()), scenetest.Click(home())); p.mode != settling {
		t.Error("a double click that skips the animation also placed the base")
	}
}

func TestOnlyNewsThatCanBeActedOnSlowsTime(t *testing.T) {
	c, w := quiet()
	p := assisted(t, c)
	p.do(scenetest.Press("4"))
	for _, alert := range []struct {
		words string
		want  pace
		cause func()
	}{
		{"FIRST CONTACT", slow, func() { w.saucerAt(atSea(), flying) }},
		{"Click it to bomb it.", slow, func() { w.saucerAt(home(), landed) }},
		{"No ready craft can reach it.", fast, func() {
			w.saucerAt(home(), landed)
			w.craftOf(Bomber).state, w.craftOf(Bomber).stateTicks = rearming, -dayTicks
		}},
		{"WARNING", fast, func() { w.nations[1].support = supportPerRaid }},
		{"COLLAPSE", fast, func() { w.nations[1].support = 0 }},
	} {
		alert.cause()
		p.wait(alertTicks)
		p.expect(alert.words, alert.want)
		if p.wait(1); c.pace != fast {
			t.Fatalf("after %q the pace is %d", alert.words, c.pace)
		}
		for saucer := range scene.All[*Saucer](c.Scene()) {
			saucer.become(gone)
		}
		p.wait(ticksBetweenSlow)
	}
}

func TestALosingWarIsSeldomSlowed(t *testing.T) {
	c := begun()
	c.war.manual = true // so that every landing nearby waits for an order
	p := assisted(t, c)
	p.do(scenetest.Press("4"))
	slowed, all := 0, 0
	for ; !c.Over(); all++ {
		if p.wait(1); c.pace != fast {
			slowed++
		}
	}
	if t.Logf("%d of %d ticks", slowed, all); slowed == 0 || slowed > all/8 {
		t.Fail()
	}
}

func TestAdviceOnACountryAtRiskKnowsItsBasesAndTheFunds(t *testing.T) {
	_, w := quiet()
	far := &w.nations[0]
	for _, test := range []struct {
		nation *Nation
		funds  int
		want   string
	}{{w.nationAt(home()), 999, "Base Alpha guards it."}, {far, 999, "Guard it with a base."}, {far, 0, "No base guards it."}} {
		if w.funds = test.funds; w.riskAdvice(test.nation) != test.want {
			t.Errorf("got %q, want %q", w.riskAdvice(test.nation), test.want)
		}
	}
}

func TestAnOrderThatCannotBeGivenSaysWhyWithNoPointing(t *testing.T) {
	c, w := quiet()
	w.craftOf(Bomber).become(rearming)
	c.HandleEvent(scenetest.Click(w.saucerAt(east(25), landed).position))
	if words := scenetest.Look(t, c).Words(); !strings.Contains(words, "Bomber: none is ready") || !strings.Contains(words, "A capture needs") {
		t.Errorf("the screen says\n%s", words)
	}
}

func TestAlertsRespectThePlayer(t *testing.T) {
	alerted := func(slows bool) *person {
		c, w := quiet()
		p := assisted(t, c)
		p.slows = slows
		w.saucerAt(home(), landed)
		p.wait(1)
		return p
	}
	alerted(false).expect("LANDING", normal)
	for _, choice := range []pace{stopped, slow, fast} {
		p := alerted(true)
		p.do(scenetest.Press(choice.key()))
		p.expect("LANDING", choice)
		p.wait(alertTicks)
		p.expect("DAY 1", choice)
	}
	p := alerted(true)
	p.war.arrivalTicks = dayTicks // a wait that a save can hold
	for _, event := range p.assistant.Translate(scene.Event{Kind: scene.FocusLost}) {
		p.HandleEvent(event)
	}
	if saved := resumed(t, p.Campaign); saved.pace != normal {
		t.Errorf("a pause saved pace %d", saved.pace)
	}
}

func TestNoAlertForWhatIsHiddenOrOld(t *testing.T) {
	c, w := quiet()
	w.nations[0].support, w.nations[1].support = 0, supportPerRaid
	p := assisted(t, c)
	w.saucerAt(PlaceOf(w.nations[1].Capital()), landed).detected = false
	if p.wait(2); p.assistant.alerts.showing() || c.pace != normal {
		t.Errorf("it showed %+v", p.assistant.alerts.shown)
	}
	p.do(scenetest.Move(atSea()))
	p.expect(w.nations[1].Name+" is at risk: one more raid", normal)
}

func TestEveryCollapseIsWarnedOf(t *testing.T) {
	c := begun()
	warned := map[string]bool{}
	for !c.Over() {
		c.run(1)
		for index := range c.war.nations {
			nation := &c.war.nations[index]
			if warned[nation.Name] = warned[nation.Name] || nation.atRisk(); nation.Collapsed() && !warned[nation.Name] {
				t.Fatalf("%s fell with no warning", nation.Name)
			}
		}
	}
	if !c.war.lost() {
		t.Error("no country fell")
	}
}

func TestDPadReachesEveryButton(t *testing.T) {
	c, w := quiet()
	saucer := w.saucerAt(east(60), landed)
	c.pace = stopped
	p := assisted(t, c)
	for _, screen := range []struct {
		open    func()
		buttons func() []button
	}{
		{func() {}, func() []button { return append(c.buttons(), p.assistant.buttons()...) }},
		{func() { c.open(w.firstBase(), nil) }, c.shopButtons},
		{func() { c.open(nil, saucer) }, func() []button { return append(c.orderButtons(), c.captureButton()) }},
	} {
		c.close()
		screen.open()
		reached := []mathutil.Vector{home()}
		for done := 0; done < len(reached); done++ {
			for _, key := range []scene.Key{scene.PadUp, scene.PadDown, scene.PadLeft, scene.PadRight} {
				if p.do(scenetest.Move(reached[done]), scenetest.Press(key), scenetest.Release(key)); !slices.Contains(reached, c.cursor) {
					reached = append(reached, c.cursor)
				}
			}
		}
		for _, button := range screen.buttons() {
			if !slices.Contains(reached, button.Area.Center()) {
				t.Errorf("%q cannot be reached", button.label)
			}
		}
		if c.mode == watching && !slices.Contains(reached, saucer.position) {
			t.Error("the saucer cannot be reached")
		}
	}
}

func TestCountriesButtonReplacesTheHeightmapAndBuildsNothing(t *testing.T) {
	p := assisted(t, unsettled())
	p.choose("Heightmap")
	if p.choose("Countries"); !p.ShowsCountries() || p.ShowsHeightmap() || p.mode != settling {
		t.Errorf("countries=%t heightmap=%t mode=%d", p.ShowsCountries(), p.ShowsHeightmap(), p.mode)
	}
	if p.do(scenetest.Press("v")); p.ShowsCountries() {
		t.Error("V did not switch it off")
	}
}
