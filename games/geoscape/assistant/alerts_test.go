package assistant

import (
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/war"
	"missile-command/internal/scenetest"
	"missile-command/scene"
)

func TestOnlyNewsThatCanBeActedOnSlowsTime(t *testing.T) {
	c, w := quiet()
	p := assisted(t, c)
	p.do(scenetest.Press("4"))
	for _, alert := range []struct {
		words string
		want  war.Pace
		cause func()
	}{
		{"FIRST CONTACT", war.Slow, func() { w.SaucerAt(wartest.AtSea(), war.Flying) }},
		{"Click it to bomb it.", war.Slow, func() { w.SaucerAt(wartest.Home(), war.Landed) }},
		{"No ready bomber can reach it.", war.Fast, func() {
			w.SaucerAt(wartest.Home(), war.Landed)
			w.CraftOf(war.Bomber).State, w.CraftOf(war.Bomber).StateTicks = war.Rearming, -war.DayTicks
		}},
		{"WARNING", war.Fast, func() { w.Nations.List[1].Support = war.SupportPerRaid }},
		{"COLLAPSE", war.Fast, func() { w.Nations.List[1].Support = 0 }},
	} {
		alert.cause()
		p.wait(alertTicks)
		p.expect(alert.words, alert.want)
		if p.wait(1); c.War().Pace != war.Fast {
			t.Fatalf("after %q the pace is %d", alert.words, c.War().Pace)
		}
		for saucer := range w.Units.Saucers() {
			w.Recall(saucer)
			saucer.State = war.Gone
		}
		p.wait(ticksBetweenSlow)
	}
}

func TestALosingWarIsSeldomSlowed(t *testing.T) {
	c := begun()
	c.War().Dispatcher.Manual = true // so that every landing nearby waits for an order
	p := assisted(t, c)
	p.do(scenetest.Press("4"))
	slowed, all := 0, 0
	for ; !c.Over(); all++ {
		if p.wait(1); c.War().Pace != war.Fast {
			slowed++
		}
	}
	if t.Logf("%d of %d ticks", slowed, all); slowed == 0 || slowed > all/8 {
		t.Fail()
	}
}

func TestAlertsRespectThePlayer(t *testing.T) {
	alerted := func(slows bool) *person {
		c, w := quiet()
		p := assisted(t, c)
		p.slows = slows
		w.SaucerAt(wartest.Home(), war.Landed)
		p.wait(1)
		return p
	}
	alerted(false).expect("LANDING", war.Normal)
	for _, choice := range []war.Pace{war.Stopped, war.Slow, war.Fast} {
		p := alerted(true)
		p.do(paceKey(choice))
		p.expect("LANDING", choice)
		p.wait(alertTicks)
		p.expect("DAY 1", choice)
	}
	p := alerted(true)
	p.War().Aliens.ArrivalTicks = war.DayTicks // a wait that a save can hold
	for _, event := range p.assistant.Translate(scene.Event{Kind: scene.FocusLost}) {
		p.HandleEvent(event)
	}
	if saved := wartest.Resumed(t, p.War()); saved.Pace != war.Normal {
		t.Errorf("a pause saved pace %d", saved.Pace)
	}
}

func TestNoAlertForWhatIsHiddenOrOld(t *testing.T) {
	c, w := quiet()
	w.Nations.List[0].Support, w.Nations.List[1].Support = 0, war.SupportPerRaid
	p := assisted(t, c)
	w.SaucerAt(war.PlaceOf(w.Nations.List[1].Capital()), war.Landed).Detected = false
	if p.wait(2); p.assistant.alerts.showing() || c.War().Pace != war.Normal {
		t.Errorf("it showed %+v", p.assistant.alerts.shown)
	}
	p.do(scenetest.Move(wartest.AtSea()))
	p.expect(w.Nations.List[1].Name+" is at risk: one more raid", war.Normal)
}

func TestALostInterceptorGetsOneAlert(t *testing.T) {
	c, w := quietMode()
	p := assisted(t, c)
	p.wait(1)
	w.SaucerAt(wartest.AtSea(), war.Crashed) // whose lesson must wait
	w.Roster.Losses = []war.Loss{{Record: war.Record{Number: 1, Missions: 4, Victories: 1}, Day: 1}}
	for _, isNews := range []bool{true, false} {
		if p.wait(2); p.look().Says("Kestrel will not come home. It had 4 missions and 1 victory") != isNews {
			t.Errorf("news %t: the screen says\n%s", isNews, p.look().Words())
		}
		p.wait(lossTicks)
	}
}
