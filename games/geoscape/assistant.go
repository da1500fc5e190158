package geoscape

import (
	"slices"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A second click this soon and this near is the end of a double click.
const (
	doubleClickTicks = scene.TicksPerSecond / 2
	doubleClickReach = 12
)

// Assistant helps a person to play a campaign: it guides the first day, slows
// time on an alert, ignores double clicks, lets the D-pad step, and has some
// buttons of its own. It changes the war only by sending events, which are
// recorded like the person's, so replays do not depend on it.
type Assistant struct {
	campaign *Campaign
	guide    guide
	alerts   alerts
	lessons  lessons
	legend   bool // it is open

	started    bool // it has seen a tick
	lastClick  mathutil.Vector
	clickedIn  mode // the mode that the last click was meant for
	guardTicks int  // until a click can no longer be the second of a pair
}

// NewAssistant returns an assistant for campaign. The two functions report
// whether the player wants the guide, and time slowed on an alert.
func NewAssistant(campaign *Campaign, guides, slows func() bool) *Assistant {
	return &Assistant{campaign: campaign, guide: guide{campaign: campaign, wanted: guides}, alerts: alerts{campaign: campaign, slows: slows}}
}

// Translate returns the events that the campaign gets in place of the person's.
func (a *Assistant) Translate(event scene.Event) []scene.Event {
	c := a.campaign
	if c.attack != nil && c.attack.phase == defending {
		return []scene.Event{event} // in a battle, the D-pad aims and two quick clicks are two shots
	}
	if controls.Confirms(event) {
		event = scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: c.cursor}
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
	case event.Presses(scene.MouseLeft) && a.legend && c.mode == watching && legendPlate().Contains(event.Position):
		a.legend = false // it may hide a button
		return pointAt(event.Position)
	case c.choosesPace(event):
		a.alerts.keepPace()
	}
	for _, button := range a.buttons() {
		if button.PressedBy(event) {
			return a.press(button, event)
		}
	}
	return []scene.Event{event}
}

// endsDoubleClick notes a click, and reports whether it would land on something
// that the click just before it has opened or uncovered.
func (a *Assistant) endsDoubleClick(at mathutil.Vector) bool {
	if a.guardTicks > 0 && a.campaign.mode != a.clickedIn && mathutil.Distance(at, a.lastClick) < doubleClickReach {
		return true
	}
	a.lastClick, a.clickedIn, a.guardTicks = at, a.campaign.mode, doubleClickTicks
	return false
}

func pointAt(place mathutil.Vector) []scene.Event {
	return []scene.Event{{Kind: scene.MouseMoved, Position: place}}
}

// buttons returns the assistant's own buttons. The campaign never gets a click on one.
func (a *Assistant) buttons() []button {
	const width, height = 124, 26
	c := a.campaign
	corner := func(fromRight float64, key scene.Key) controls.Button {
		area := mathutil.Rect{X: mapWidth - margin - width - fromRight, Y: mapHeight - height - 4, Width: width, Height: height}
		if c.mode == ordering && (ui.Overlap(area, c.orderMenu()) || c.offersCapture() && ui.Overlap(area, c.capturePlate())) {
			area = mathutil.Rect{} // it makes way for the menu, and only its key works
		}
		return controls.Button{Area: area, Keys: []scene.Key{key}}
	}
	var list []button
	if c.stage == Finished && c.mode != attacked {
		list = append(list,
			button{Button: corner(width+8, "v"), action: switchPolitical, label: "Countries", lit: c.ShowsCountries()},
			button{Button: corner(0, "k"), action: switchLegend, label: "Legend", lit: a.legend},
		)
	}
	if c.offersCapture() {
		list = append(list, c.captureButton())
	}
	if a.showsGuide() {
		list = append(list, skipGuideButton())
	}
	return list
}

// showsGuide is false while a saucer's menu is open, which may reach the banner.
func (a *Assistant) showsGuide() bool {
	return a.guide.showing() && !a.alerts.showing() && a.campaign.mode < ordering
}

func (a *Assistant) showsLesson() bool {
	isAlarmed := a.alerts.slowedFrom != stopped || a.alerts.showing() && a.alerts.shown.urgency >= risk
	return len(a.lessons.due) > 0 && a.guide.wanted() && !a.guide.showing() && !isAlarmed && a.campaign.mode == watching
}

func (a *Assistant) press(pressed button, event scene.Event) []scene.Event {
	c := a.campaign
	events := pointAt(c.cursor) // like any input, it stops the countdown to a random base
	if controls.FromMouse(event) {
		events = pointAt(event.Position)
	}
	switch pressed.action {
	case capture:
		return append(events, scene.Event{Kind: scene.Commanded, Key: captureKey, Position: c.contact.position})
	case switchPolitical:
		c.political = !c.ShowsCountries()
		if c.heightmap {
			events = append(events, keyPress("h"))
		}
	case switchLegend:
		a.legend = !a.legend
	case skipGuide:
		a.guide.step = guideOver
	}
	c.war.report(Happening{Kind: Chosen})
	return events
}

func keyPress(key scene.Key) scene.Event { return scene.Event{Kind: scene.KeyPressed, Key: key} }

// Next is called before each tick, and returns a change of speed if one is due.
func (a *Assistant) Next() (scene.Event, bool) {
	if !a.started { // it may join a saved or a rewound campaign, whose past is no news
		a.started = true
		a.guide.join()
		a.alerts.join()
		a.lessons.join(a.campaign.war)
	}
	a.guardTicks = max(a.guardTicks-1, 0)
	explained := a.guide.step == watchStep
	a.guide.update()
	if explains := a.guide.step == watchStep; explains != explained { // the last step opens the legend
		a.legend = explains
	}
	a.alerts.update()
	a.lessons.update(a.campaign.war, a.showsLesson())
	if a.campaign.mode != watching { // where the keys for the speeds may not work
		return scene.Event{}, false
	}
	if event, ok := a.guide.next(); ok {
		return event, true
	}
	return a.alerts.next()
}

// Draw draws the guide, an alert, the legend and the assistant's buttons.
func (a *Assistant) Draw(target scene.RenderTarget) {
	c := a.campaign
	if c.mode == attacked {
		return
	}
	if a.legend {
		drawLegend(target)
	}
	switch {
	case a.showsGuide():
		a.guide.draw(target)
	case a.showsLesson():
		a.lessons.draw(target)
	case a.alerts.showing() && c.mode == watching:
		a.alerts.draw(target)
	}
	if c.offersCapture() {
		art.DrawPanel(target, c.capturePlate())
	}
	for _, button := range a.buttons() {
		if button.Area.Width > 0 {
			button.draw(target, c.cursor, c.keyNames())
		}
	}
	c.drawPointer(target) // again, as all this is drawn over it
}
