package geoscape

import (
	"cmp"
	"fmt"
	"slices"

	"missile-command/games/geoscape/internal/status"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// These count the program's ticks.
const (
	alertTicks       = 3 * scene.TicksPerSecond  // for which an alert is shown
	ticksBetweenSlow = 30 * scene.TicksPerSecond // time is slowed no more often
)

// alert is news that the player should not miss.
type alert struct {
	heading, line string
	place         mathutil.Vector
	urgency       urgency
	saucer        *Saucer // for a landing. What can be done about it is added to the line.
	canAct        bool    // so it is worth slowing time for
}

// urgency decides which of two alerts is shown.
type urgency int

const (
	noAlert urgency = iota
	sighting
	risk
	collapse
)

// alerts watches a campaign for news, and now and then slows time to ×1 for news that the player can act on.
// It looks only at what the player can see.
type alerts struct {
	campaign *Campaign
	slows    func() bool

	// The war as it was at the last look.
	nations    []Nation
	landed     []*Saucer // and detected
	sighted    bool      // a saucer has been detected
	found      int       // the base that a scout had found
	lastLoss   newsItem  // of an interceptor
	landingDay int       // of the last alert of a landing

	shown      alert
	shownTicks int
	slowWait   int  // until time may be slowed again
	slowing    bool // the player has chosen no speed since the alert
	slowedFrom pace // the speed to go back to, or stopped if there is none
}

// join takes all that has happened so far as known.
func (a *alerts) join() {
	a.sighted = a.campaign.war.tally != Tally{}
	a.look()
}

func (a *alerts) showing() bool { return a.shownTicks > 0 }

func (a *alerts) update() {
	if a.campaign.mode == watching && a.shownTicks > 0 {
		a.shownTicks--
	}
	a.slowWait = max(a.slowWait-1, 0)
	news := a.look()
	if news.urgency == noAlert || (a.showing() && (a.slowing || news.urgency < a.shown.urgency)) {
		return
	}
	a.shown, a.shownTicks, a.slowing = news, alertTicks, a.slows() && news.canAct && a.slowWait == 0
	if a.slowing {
		a.slowWait = ticksBetweenSlow
	}
}

// look returns the most urgent news since the last look.
func (a *alerts) look() alert {
	news := slices.Concat([]alert{{}}, a.lookAtSaucers(), a.lookAtNations(), a.lookAtBases(), a.lookAtLosses())
	return slices.MaxFunc(news, func(first, second alert) int { return cmp.Compare(first.urgency, second.urgency) })
}

func (a *alerts) lookAtNations() (news []alert) {
	war := a.campaign.war
	// Until the first base stands, another world may come, with other nations.
	for index := range min(len(a.nations), len(war.nations)) {
		before, now := &a.nations[index], &war.nations[index]
		if now.Collapsed() && !before.Collapsed() {
			line := fmt.Sprintf("%s has collapsed. That is %d, and you lose at %d.", now.Name, war.Collapsed(), war.fatalCollapses())
			news = append(news, alert{heading: "COLLAPSE", line: line, place: PlaceOf(now.Capital()), urgency: collapse})
		} else if now.atRisk() && !before.atRisk() {
			news = append(news, alert{heading: "WARNING", line: war.warning(now), place: PlaceOf(now.Capital()), urgency: risk})
		}
	}
	a.nations = slices.Clone(war.nations)
	return news
}

func (a *alerts) lookAtBases() []alert {
	war, before := a.campaign.war, a.found
	if war.conflict == nil {
		return nil
	}
	if a.found = war.conflict.Found; a.found == before || a.found == 0 {
		return nil
	}
	base := war.bases()[a.found-1]
	line := fmt.Sprintf("Base %s will be attacked in half a day. Each radar gives it one tower.", base.name)
	return []alert{{heading: "FOUND", line: line, place: base.position, urgency: risk, canAct: base.obstacle(Radar) == ""}}
}

func (a *alerts) lookAtLosses() []alert {
	for _, news := range slices.Backward(a.campaign.war.news) {
		if news == a.lastLoss {
			break
		}
		if news.Kind == status.CraftLost {
			a.lastLoss = news
			return []alert{{heading: "LOSS", line: "An interceptor was shot down. Its base can buy a new one.", place: news.Place, urgency: risk}}
		}
	}
	return nil
}

func (a *alerts) lookAtSaucers() (news []alert) {
	known := a.landed
	a.landed = nil
	for saucer := range scene.All[*Saucer](&a.campaign.war.scene) {
		if saucer.detected && saucer.state == landed {
			a.landed = append(a.landed, saucer)
			if !slices.Contains(known, saucer) {
				news = append(news, a.landing(saucer))
			}
		}
		if saucer.detected && !a.sighted {
			a.sighted = true
			news = append(news, alert{heading: "FIRST CONTACT", line: "Your radar has found a saucer. Click it to see what can be done.", place: saucer.position, urgency: sighting, canAct: true})
		}
	}
	return news
}

// landing returns the alert for a landing. Late in the war there are dozens a
// day, so only the day's first gets one, and those in a nation at risk.
func (a *alerts) landing(saucer *Saucer) alert {
	war := a.campaign.war
	nation := war.nationAt(saucer.position)
	if nation == nil || nation.Collapsed() || (!nation.atRisk() && a.landingDay == war.Day()) {
		return alert{}
	}
	news := alert{heading: "LANDING", line: "In " + nation.Name + ".", place: saucer.position, urgency: sighting, saucer: saucer, canAct: war.awaitsOrder(saucer)}
	if nation.atRisk() {
		news.line, news.urgency = "In "+nation.Name+", which is at risk.", risk
	} else {
		a.landingDay = war.Day()
	}
	return news
}

// next returns the key that slows time for an alert, or that ends the slowing.
func (a *alerts) next() (scene.Event, bool) {
	if !a.showing() {
		return a.giveBackPace()
	}
	if a.slowing && a.campaign.pace > slow {
		a.slowedFrom = a.campaign.pace
		return keyPress(slow.key()), true
	}
	return scene.Event{}, false
}

// giveBackPace returns the key for the player's own speed, if time is slowed.
func (a *alerts) giveBackPace() (scene.Event, bool) {
	from := a.slowedFrom
	if from == stopped || a.campaign.coversMap() {
		return scene.Event{}, false
	}
	a.slowedFrom = stopped
	return keyPress(from.key()), true
}

// keepPace leaves time alone for the rest of this alert, as the player has chosen a speed.
func (a *alerts) keepPace() { a.slowing, a.slowedFrom = false, stopped }

// choosesPace reports whether event sets the speed.
func (c *Campaign) choosesPace(event scene.Event) bool {
	return c.mode == watching && event.Presses(scene.WheelUp, scene.WheelDown, scene.PadLeftShoulder, scene.PadRightShoulder) ||
		slices.ContainsFunc(c.buttons(), func(b button) bool { return b.action == setPace && b.PressedBy(event) })
}

func (a *alerts) draw(target scene.RenderTarget) {
	color := [...]scene.Color{sighting: art.Warm, risk: art.Danger, collapse: AlienColor}[a.shown.urgency]
	scene.Ring{Center: a.shown.place, Radius: 32, Width: 2.5, Color: color}.Draw(target)
	line := a.shown.line
	if a.shown.saucer != nil {
		line += " " + a.campaign.war.landingAdvice(a.shown.saucer)
	}
	drawBanner(target, a.shown.heading, line, color)
	if a.slowedFrom != stopped {
		area := skipGuideButton().Area
		target.DrawText(plain("time is slowed", area.Center().X, area.Y+8, art.Muted).Aligned(scene.Centered))
		art.DrawBar(target, mathutil.Rect{X: area.X + 8, Y: area.Y + 21, Width: area.Width - 16, Height: 4}, float64(a.shownTicks)/alertTicks, color)
	}
}
