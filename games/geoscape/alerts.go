package geoscape

import (
	"cmp"
	"fmt"
	"slices"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// An alert is shown, and time is slowed, for this many of the program's ticks.
const alertTicks = 3 * scene.TicksPerSecond

// alert is news that the player should not miss.
type alert struct {
	heading, line string
	place         mathutil.Vector
	urgency       urgency
}

// urgency decides which of two alerts is shown.
type urgency int

const (
	noAlert urgency = iota
	sighting
	risk
	collapse
)

// alerts watches a campaign for news, and slows time to ×1 while it is shown.
// It looks only at what the player can see.
type alerts struct {
	campaign *Campaign
	slows    func() bool

	// The war as it was at the last look.
	nations    []Nation
	landed     []*Saucer // and detected
	sighted    bool      // a saucer has been detected
	landingDay int       // of the last alert of a landing

	shown      alert
	shownTicks int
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
	if news := a.look(); news.urgency != noAlert && (!a.showing() || news.urgency >= a.shown.urgency) {
		a.shown, a.shownTicks, a.slowing = news, alertTicks, a.slows()
	}
}

// look returns the most urgent news since the last look.
func (a *alerts) look() alert {
	news := slices.Concat([]alert{{}}, a.lookAtSaucers(), a.lookAtNations())
	return slices.MaxFunc(news, func(first, second alert) int { return cmp.Compare(first.urgency, second.urgency) })
}

func (a *alerts) lookAtNations() (news []alert) {
	war := a.campaign.war
	// Until the first base stands, another world may come, with other nations.
	for index := range min(len(a.nations), len(war.nations)) {
		before, now := &a.nations[index], &war.nations[index]
		if now.Collapsed() && !before.Collapsed() {
			line := fmt.Sprintf("%s has collapsed. That is %d, and you lose at %d.", now.Name, war.Collapsed(), war.fatalCollapses())
			news = append(news, alert{"COLLAPSE", line, PlaceOf(now.Capital()), collapse})
		} else if now.atRisk() && !before.atRisk() {
			news = append(news, alert{"WARNING", now.warning(), PlaceOf(now.Capital()), risk})
		}
	}
	a.nations = slices.Clone(war.nations)
	return news
}

func (a *alerts) lookAtSaucers() (news []alert) {
	known := a.landed
	a.landed = nil
	for saucer := range scene.All[*Saucer](a.campaign.Scene()) {
		if saucer.detected && saucer.state == landed {
			a.landed = append(a.landed, saucer)
			if !slices.Contains(known, saucer) {
				news = append(news, a.landing(saucer))
			}
		}
		if saucer.detected && !a.sighted {
			a.sighted = true
			news = append(news, alert{"FIRST CONTACT", "Your radar has found a saucer. Click it to give orders.", saucer.position, sighting})
		}
	}
	return news
}

// landing returns the alert for a landing. Late in the war there are dozens a
// day, so only the day's first gets one, and those in a nation at risk.
func (a *alerts) landing(saucer *Saucer) alert {
	war := a.campaign.war
	switch nation := war.nationAt(saucer.position); {
	case nation == nil || nation.Collapsed():
		return alert{}
	case nation.atRisk():
		return alert{"LANDING", fmt.Sprintf("A saucer has landed in %s, which is at risk. Stop this raid.", nation.Name), saucer.position, risk}
	case a.landingDay != war.Day():
		a.landingDay = war.Day()
		return alert{"LANDING", fmt.Sprintf("A saucer has landed in %s. Click it to bomb or capture it.", nation.Name), saucer.position, sighting}
	default:
		return alert{}
	}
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
	if from == stopped || a.campaign.mode == managing {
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
	drawBanner(target, a.shown.heading, a.shown.line, color)
	if a.slowedFrom != stopped {
		area := skipGuideButton().Area
		target.DrawText(plain("time is slowed", area.Center().X, area.Y+8, art.Muted).Aligned(scene.Centered))
		art.DrawBar(target, mathutil.Rect{X: area.X + 8, Y: area.Y + 21, Width: area.Width - 16, Height: 4}, float64(a.shownTicks)/alertTicks, color)
	}
}
