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
	lossTicks        = 7 * scene.TicksPerSecond  // the same, for the loss of a craft
	ticksBetweenSlow = 30 * scene.TicksPerSecond // time is slowed no more often
)

// alert is news that the player should not miss.
type alert struct {
	heading string
	line    func() string // as things stand now. It is empty once the news is no longer true.
	place   func() mathutil.Vector
	urgency urgency
	canAct  bool // so it is worth slowing time for
}

func fixed[T any](value T) func() T { return func() T { return value } }

// urgency decides which of two alerts is shown.
type urgency int

const (
	noAlert urgency = iota
	sighting
	risk
	loss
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
	losses     int           // of craft
	landingDay int           // of the last alert of a landing

	shown      alert
	shownTicks int
	slowWait   int      // until time may be slowed again
	slowing    bool     // the player has chosen no speed since the alert
	slowedFrom war.Pace // the speed to go back to, or stopped if there is none
}

// join takes all that has happened so far as known.
func (a *alerts) join() {
	a.sighted = a.campaign.War().Clock.Ticks > 0 // a contact may have come and gone, so none is called the first
	a.look()
}

func (a *alerts) showing() bool { return a.shownTicks > 0 && a.shown.line() != "" }

func (a *alerts) update() {
	if !a.showing() {
		a.shownTicks = 0
	} else if a.campaign.Mode() == screen.Watching {
		a.shownTicks--
	}
	a.slowWait = max(a.slowWait-1, 0)
	news := a.look()
	yields := news.urgency < a.shown.urgency || a.slowing && news.urgency != loss
	if news.urgency == noAlert || a.showing() && yields {
		return
	}
	a.shown, a.shownTicks, a.slowing = news, alertTicks, a.slows() && news.canAct && a.slowWait == 0
	if a.slowing {
		a.slowWait = ticksBetweenSlow
	}
	if news.urgency == loss {
		a.shownTicks = lossTicks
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
		capital := fixed(war.PlaceOf(now.Capital()))
		if now.Collapsed() && !before.Collapsed() {
			const fallen = "%s has collapsed. That is %d, and you lose at %d."
			line := func() string {
				return fmt.Sprintf(fallen, now.Name, w.Nations.Collapsed(), w.Nations.FatalCollapses())
			}
			news = append(news, alert{heading: "COLLAPSE", line: line, place: capital, urgency: collapse})
		} else if now.AtRisk() && !before.AtRisk() {
			line := func() string { return screen.Warning(w, now) }
			news = append(news, alert{heading: "WARNING", line: line, place: capital, urgency: risk})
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
	line := func() string {
		if w.Attacks.Found != base {
			return ""
		}
		const warning = "Base %s will be attacked within %s. Each radar gives it one tower."
		return fmt.Sprintf(warning, base.Name, screen.Hours(w.Attacks.AttackTick-w.Clock.Ticks))
	}
	canBuy := w.Bases.ItemObstacle(base, war.Radar) == ""
	return []alert{{heading: "FOUND", line: line, place: base.Position, urgency: risk, canAct: canBuy}}
}

func (a *alerts) lookAtLosses() []alert {
	w, known := a.campaign.War(), a.losses
	if a.losses = len(w.Roster.Losses); a.losses == known {
		return nil
	}
	lost := w.Roster.Losses[a.losses-1]
	line := fmt.Sprintf("%s will not come home. It had %s.", lost.Record.Name(), screen.Career(lost.Record))
	return []alert{{heading: "LOSS", line: fixed(line), place: fixed(lost.Place), urgency: loss}}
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
			news = append(news, firstContact(saucer))
		}
	}
	return news
}

func firstContact(saucer *war.Saucer) alert {
	line := func() string {
		if !saucer.Alive() || !saucer.Detected {
			return ""
		}
		return "Your radar has found a saucer. Click it to see what can be done."
	}
	return alert{heading: "FIRST CONTACT", line: line, place: saucer.Position, urgency: sighting, canAct: true}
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
		line:    func() string { return describeLanding(w, saucer, nation) },
		place:   saucer.Position,
		urgency: sighting,
		canAct:  awaitsOrder(w, saucer),
	}
	if nation.AtRisk() {
		news.urgency = risk
	} else {
		a.landingDay = w.Clock.Day()
	}
	return news
}

func describeLanding(w *war.War, saucer *war.Saucer, nation *war.Nation) string {
	switch {
	case saucer.State != war.Landed || !saucer.Detected:
		return ""
	case nation.AtRisk():
		return "In " + nation.Name + ", which is at risk. " + screen.LandingAdvice(w, saucer)
	default:
		return "In " + nation.Name + ". " + screen.LandingAdvice(w, saucer)
	}
}

// awaitsOrder reports whether the player can do something about a landed saucer that the game will not do by itself.
func awaitsOrder(w *war.War, saucer *war.Saucer) bool {
	canBomb := w.Dispatcher.SortieObstacle(saucer, war.Bomber) == ""
	return w.Dispatcher.CaptureObstacle(saucer) == "" || (w.Dispatcher.Manual && canBomb)
}

// next returns the key that slows time for an alert, or that ends the slowing.
func (a *alerts) next() (scene.Event, bool) {
	if !a.showing() || !a.slowing {
		return a.giveBackPace()
	}
	if a.campaign.War().Pace > war.Slow {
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
	colors := [...]scene.Color{sighting: art.Warm, risk: art.Danger, loss: art.Danger, collapse: screen.AlienColor}
	color := colors[a.shown.urgency]
	scene.Ring{Center: a.shown.place(), Radius: 32, Width: 2.5, Color: color}.Draw(target)
	drawBanner(target, a.shown.heading, a.shown.line(), color, a.slowedFrom != war.Stopped)
	if a.slowedFrom != war.Stopped {
		area := skipArea()
		target.DrawText(screen.Plain("time is slowed", area.Center().X, area.Y+8, art.Muted).Aligned(scene.Centered))
		bar := mathutil.Rect{X: area.X + 8, Y: area.Y + 21, Width: area.Width - 16, Height: 4}
		art.DrawBar(target, bar, float64(a.shownTicks)/alertTicks, color)
	}
}
