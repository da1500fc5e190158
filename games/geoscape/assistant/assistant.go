// Package assistant helps a person to play Geoscape. It guides the first day,
// gives lessons and alerts, slows time on an alert, reports fights, makes dialogs
// wait, ignores double clicks, lets the D-pad step, and has some buttons of its own.
//
// It changes the war only by sending events, which are recorded like the person's,
// so a replay needs no assistant. It does two things with no event, and no rule
// depends on either: it switches the political map, and lets its buttons sound.
package assistant

import (
	"slices"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A second click this soon and this near is the end of a double click.
const (
	doubleClickTicks = scene.TicksPerSecond / 2
	doubleClickReach = 12
)

// Assistant stands between a person and one campaign.
type Assistant struct {
	campaign *screen.Campaign
	guide    guide
	alerts   alerts
	lessons  lessons
	dialogs  dialogs
	fights   fights
	legend   bool // it is open

	started    bool // it has seen a tick
	lastClick  mathutil.Vector
	clickedIn  screen.Mode // the mode that the last click was meant for
	guardTicks int         // until a click can no longer be the second of a pair
}

// New returns an assistant for campaign. The two functions report
// whether the player wants the guide, and time slowed on an alert.
func New(campaign *screen.Campaign, guides, slows func() bool) *Assistant {
	return &Assistant{
		campaign: campaign,
		guide:    guide{campaign: campaign, wanted: guides},
		alerts:   alerts{campaign: campaign, slows: slows},
		dialogs:  dialogs{campaign: campaign},
	}
}

// Translate returns the events that the campaign gets in place of the person's.
func (a *Assistant) Translate(event scene.Event) []scene.Event {
	c := a.campaign
	a.dialogs.hasPlayer = true
	if c.War().Attacks.IsIn(war.Defending) {
		return []scene.Event{event} // in a battle, the D-pad aims and two quick clicks are two shots
	}
	if controls.Confirms(event) {
		event = scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: c.Cursor()}
	}
	switch {
	case event.Kind == scene.FocusLost: // a pause saves the game, which should keep the player's own speed
		if key, slowed := a.alerts.giveBackPace(); slowed {
			return []scene.Event{key, event}
		}
	case slices.Contains([]scene.Key{scene.PadUp, scene.PadDown, scene.PadLeft, scene.PadRight}, event.Key):
		return a.step(event)
	case event.Presses(scene.MouseLeft) && a.endsDoubleClick(event.Position):
		return pointAt(event.Position)
	case event.Presses(scene.MouseLeft) && a.isOnLegend(event.Position):
		a.legend = false
		return pointAt(event.Position)
	case c.ChoosesPace(event):
		a.alerts.keepPace()
	}
	for _, button := range a.buttons() {
		if button.PressedBy(event) {
			return a.press(button.action, event)
		}
	}
	return []scene.Event{event}
}

// endsDoubleClick notes a click, and reports whether it would land on something
// that the click just before it has opened or uncovered.
func (a *Assistant) endsDoubleClick(at mathutil.Vector) bool {
	if a.guardTicks > 0 && a.campaign.Mode() != a.clickedIn && mathutil.Distance(at, a.lastClick) < doubleClickReach {
		return true
	}
	a.lastClick, a.clickedIn, a.guardTicks = at, a.campaign.Mode(), doubleClickTicks
	return false
}

func (a *Assistant) isOnLegend(at mathutil.Vector) bool {
	return a.legend && a.campaign.Mode() == screen.Watching && screen.LegendPlate().Contains(at)
}

func pointAt(place mathutil.Vector) []scene.Event {
	return []scene.Event{{Kind: scene.MouseMoved, Position: place}}
}

// showsGuide is false while a saucer's menu is open, which may reach the banner.
func (a *Assistant) showsGuide() bool {
	return a.guide.showing() && !a.alerts.showing() && a.campaign.Mode() < screen.Ordering
}

// allowsLesson reports whether the banner is free for one.
func (a *Assistant) allowsLesson() bool {
	isAlarmed := a.alerts.slowedFrom != war.Stopped || a.alerts.showing() && a.alerts.shown.urgency >= risk
	isWanted := a.guide.wanted() && !a.guide.showing()
	return isWanted && !isAlarmed && a.campaign.Mode() == screen.Watching
}

func keyPress(key scene.Key) scene.Event { return scene.Event{Kind: scene.KeyPressed, Key: key} }

func command(key scene.Key) scene.Event { return scene.Event{Kind: scene.Commanded, Key: key} }

func paceKey(pace war.Pace) scene.Event { return keyPress(screen.PaceControl(pace).Keys[0]) }

// Next is called before each tick, and returns a change of speed or a command if one is due.
func (a *Assistant) Next() (scene.Event, bool) {
	if !a.started { // it may join a saved or a rewound campaign, whose past is no news
		a.started = true
		a.guide.join()
		a.alerts.join()
		a.lessons.join(a.campaign.War())
		a.dialogs.join()
	}
	a.guardTicks = max(a.guardTicks-1, 0)
	explained := a.guide.step == watchStep
	a.guide.update()
	if explains := a.guide.step == watchStep; explains != explained { // the last step opens the legend
		a.legend = explains
	}
	a.alerts.update()
	a.lessons.update(a.campaign.War(), a.allowsLesson())
	a.fights.update(a.campaign.War())
	return a.nextEvent()
}

func (a *Assistant) nextEvent() (scene.Event, bool) {
	if event, ok := a.dialogs.next(); ok {
		return event, true
	}
	if a.campaign.Mode() != screen.Watching { // where the keys for the speeds may not work
		return scene.Event{}, false
	}
	if event, ok := a.guide.next(); ok {
		return event, true
	}
	if event, ok := a.alerts.next(); ok || !a.allowsLesson() {
		return event, ok
	}
	return a.lessons.next(a.campaign.War())
}

// Draw draws the guide, an alert, the legend and the assistant's buttons.
func (a *Assistant) Draw(target scene.RenderTarget) {
	c := a.campaign
	if c.Mode() == screen.Attacked {
		return
	}
	if a.legend {
		screen.DrawLegend(target, c.War())
	}
	if c.Mode() == screen.Watching {
		a.fights.draw(target)
	}
	switch {
	case a.showsGuide():
		a.guide.draw(target)
	case a.allowsLesson() && a.lessons.showing(c.War()):
		a.lessons.draw(target)
	case a.alerts.showing() && c.Mode() == screen.Watching:
		a.alerts.draw(target)
	}
	if c.Menu().OffersCapture() {
		art.DrawPanel(target, c.Menu().CapturePlate())
	}
	for _, button := range a.buttons() {
		if button.Area.Width > 0 {
			button.Draw(target, c.Cursor(), c.Names())
		}
	}
	c.DrawPointer(target) // again, as all this is drawn over it
}
