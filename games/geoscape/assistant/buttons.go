package assistant

import (
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// action is what one of the assistant's own buttons does.
type action int

const (
	capture action = iota
	switchPolitical
	switchLegend
	skipGuide
)

// button is one of the assistant's own. The campaign never gets a click on one.
type button struct {
	screen.Button
	action action
}

func newButton(does action, area mathutil.Rect, key scene.Key, label string, isLit bool) button {
	control := controls.Button{Area: area, Keys: []scene.Key{key}}
	return button{screen.Button{Button: control, Label: label, Lit: isLit}, does}
}

func (a *Assistant) buttons() []button {
	c := a.campaign
	var list []button
	if c.Stage() == screen.Finished && c.Mode() != screen.Attacked {
		list = append(list,
			newButton(switchPolitical, cornerArea(1, c.Menu()), "v", "Countries", c.ShowsCountries()),
			newButton(switchLegend, cornerArea(0, c.Menu()), "k", "Legend", a.legend),
		)
	}
	if c.Menu().OffersCapture() {
		list = append(list, button{c.Menu().CaptureButton(), capture})
	}
	if a.showsGuide() {
		list = append(list, newButton(skipGuide, skipArea(), "x", "Skip guide", false))
	}
	return list
}

// cornerArea returns a button's place in the corner of the map, counted from the right.
// It is empty if it must make way for a menu, and then only the button's key works.
func cornerArea(fromRight float64, menu *screen.SaucerMenu) mathutil.Rect {
	const width, height, gap = 124, 26, 8
	left := war.MapWidth - screen.Margin - width - fromRight*(width+gap)
	area := mathutil.Rect{X: left, Y: war.MapHeight - height - 4, Width: width, Height: height}
	if menu != nil && (ui.Overlap(area, menu.Area()) || menu.OffersCapture() && ui.Overlap(area, menu.CapturePlate())) {
		return mathutil.Rect{}
	}
	return area
}

func (a *Assistant) press(pressed action, event scene.Event) []scene.Event {
	c := a.campaign
	events := pointAt(c.Cursor()) // like any input, it stops the countdown to a random base
	if controls.FromMouse(event) {
		events = pointAt(event.Position)
	}
	switch pressed {
	case capture:
		command := scene.Event{Kind: scene.Commanded, Key: screen.CaptureKey, Position: c.Menu().Saucer.Position()}
		return append(events, command)
	case switchPolitical:
		c.SwitchCountries()
		if c.ShowsHeightmap() {
			events = append(events, keyPress("h"))
		}
	case switchLegend:
		a.legend = !a.legend
	case skipGuide:
		a.guide.step = guideOver
	}
	c.Answer(true)
	return events
}
