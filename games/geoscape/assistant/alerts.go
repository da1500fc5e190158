package assistant

import (
	"cmp"
	"fmt"
	"slices"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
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
	saucer        *war.Saucer // for a landing. What can be done about it is added to the line.
	canAct        bool        // so it is worth slowing time for
}

// urgency decides which of two alerts is shown.
type urgency int

const (
	noAlert urgency = iota
	sighting
	risk
	collapse
)

// alerts watches a campaign for news, and now and then slows time to ×1 for news
// that the player can act on. It looks only at what the player can see.
type alerts struct {
	campaign *screen.Campaign
	slows    func() bool

	// The war as it was at the last look.
	nations    []war.Nation
	landed     []*war.Saucer // and detected
	sighted    bool          // a saucer has been detected
	found      *war.Base     // by a scout
	lastLoss   war.NewsItem  // of an interceptor
	landingDay int           // of the last alert of a landing

	shown      alert
	shownTicks int
	slowWait   int      // until time may be slowed again
	slowing    bool     // the player has chosen no speed since the alert
	slowedFrom war.Pace // the speed to go back to, or stopped if there is none
}

// join takes all that has happened so far as known.
func (a *alerts) join() {
	a.sighted = a.campaign.War().Sorties.Tally != war.Tally{}
	a.look()
}

func (a *alerts) showing() bool { return a.shownTicks > 0 }

func (a *alerts) update() {
	if a.campaign.Mode() == screen.Watching && a.shownTicks > 0 {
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
	w := a.campaign.War()
	// Until the first base stands, another world may come, with other nations.
	for index := range min(len(a.nations), len(w.Nations.List)) {
		before, now := &a.nations[index], &w.Nations.List[index]
		capital := war.PlaceOf(now.Capital())
		if now.Collapsed() && !before.Collapsed() {
			const fallen = "%s has collapsed. That is %d, and you lose at %d."
			line := fmt.Sprintf(fallen, now.Name, w.Nations.Collapsed(), w.Nations.FatalCollapses())
			news = append(news, alert{heading: "COLLAPSE", line: line, place: capital, urgency: collapse})
		} else if now.AtRisk() && !before.AtRisk() {
			news = append(news, alert{heading: "WARNING", line: screen.Warning(w, now), place: capital, urgency: risk})
		}
	}
	a.nations = slices.Clone(w.Nations.List)
	return news
}

func (a *alerts) lookAtBases() []alert {
	w, before := a.campaign.War(), a.found
	if a.found = w.Attacks.Found; a.found == before || a.found == nil {
		return nil
	}
	base := a.found
	line := fmt.Sprintf("Base %s will be attacked in half a day. Each radar gives it one tower.", base.Name)
	canBuy := w.Bases.ItemObstacle(base, war.Radar) == ""
	return []alert{{heading: "FOUND", line: line, place: base.Position(), urgency: risk, canAct: canBuy}}
}

func (a *alerts) lookAtLosses() []alert {
	for _, news := range slices.Backward(a.campaign.War().News.Items) {
		if news == a.lastLoss {
			break
		}
		if news.Kind == war.CraftLost {
			a.lastLoss = news
			const line = "An interceptor was shot down. Its base can buy a new one."
			return []alert{{heading: "LOSS", line: line, place: news.Place, urgency: risk}}
		}
	}
	return nil
}

func (a *alerts) lookAtSaucers() (news []alert) {
	known := a.landed
	a.landed = nil
	for saucer := range a.campaign.War().Units.Saucers() {
		if saucer.Detected && saucer.State == war.Landed {
			a.landed = append(a.landed, saucer)
			if !slices.Contains(known, saucer) {
				news = append(news, a.landing(saucer))
			}
		}
		if saucer.Detected && !a.sighted {
			a.sighted = true
			const line = "Your radar has found a saucer. Click it to see what can be done."
			news = append(news, alert{
				heading: "FIRST CONTACT", line: line, place: saucer.Position(), urgency: sighting, canAct: true,
			})
		}
	}
	return news
}

// landing returns the alert for a landing. Late in the war there are dozens a
// day, so only the day's first gets one, and those in a nation at risk.
func (a *alerts) landing(saucer *war.Saucer) alert {
	w := a.campaign.War()
	nation := w.Nations.At(saucer.Position())
	if nation == nil || nation.Collapsed() || (!nation.AtRisk() && a.landingDay == w.Clock.Day()) {
		return alert{}
	}
	news := alert{
		heading: "LANDING",
		line:    "In " + nation.Name + ".",
		place:   saucer.Position(),
		urgency: sighting,
		saucer:  saucer,
		canAct:  awaitsOrder(w, saucer),
	}
	if nation.AtRisk() {
		news.line, news.urgency = "In "+nation.Name+", which is at risk.", risk
	} else {
		a.landingDay = w.Clock.Day()
	}
	return news
}

// awaitsOrder reports whether the player can do something about a landed saucer that the game will not do by itself.
func awaitsOrder(w *war.War, saucer *war.Saucer) bool {
	canBomb := w.Dispatcher.SortieObstacle(saucer, war.Bomber) == ""
	return w.Dispatcher.CaptureObstacle(saucer) == "" || (w.Dispatcher.Manual && canBomb)
}

// next returns the key that slows time for an alert, or that ends the slowing.
func (a *alerts) next() (scene.Event, bool) {
	if !a.showing() {
		return a.giveBackPace()
	}
	if a.slowing && a.campaign.War().Pace > war.Slow {
		a.slowedFrom = a.campaign.War().Pace
		return paceKey(war.Slow), true
	}
	return scene.Event{}, false
}

// giveBackPace returns the key for the player's own speed, if time is slowed.
func (a *alerts) giveBackPace() (scene.Event, bool) {
	from := a.slowedFrom
	if from == war.Stopped || a.campaign.Mode().CoversMap() {
		return scene.Event{}, false
	}
	a.slowedFrom = war.Stopped
	return paceKey(from), true
}

// keepPace leaves time alone for the rest of this alert, as the player has chosen a speed.
func (a *alerts) keepPace() { a.slowing, a.slowedFrom = false, war.Stopped }

func (a *alerts) draw(target scene.RenderTarget) {
	color := [...]scene.Color{sighting: art.Warm, risk: art.Danger, collapse: screen.AlienColor}[a.shown.urgency]
	scene.Ring{Center: a.shown.place, Radius: 32, Width: 2.5, Color: color}.Draw(target)
	line := a.shown.line
	if a.shown.saucer != nil {
		line += " " + screen.LandingAdvice(a.campaign.War(), a.shown.saucer)
	}
	drawBanner(target, a.shown.heading, line, color)
	if a.slowedFrom != war.Stopped {
		area := skipArea()
		target.DrawText(screen.Plain("time is slowed", area.Center().X, area.Y+8, art.Muted).Aligned(scene.Centered))
		bar := mathutil.Rect{X: area.X + 8, Y: area.Y + 21, Width: area.Width - 16, Height: 4}
		art.DrawBar(target, bar, float64(a.shownTicks)/alertTicks, color)
	}
}
