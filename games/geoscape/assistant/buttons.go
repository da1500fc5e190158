package assistant

import (
	"missile-command/games/geoscape/screen"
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
	switchHeights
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
	if c.Stage() == screen.Finished && c.Mode() < screen.Revealing {
		list = append(list,
			newButton(switchLegend, screen.HeightmapControl().Area, "k", "Legend", a.legend),
			newButton(switchPolitical, cornerArea(0, c.Menu()), "v", "Countries", c.ShowsCountries()),
		)
		if a.legend || c.ShowsHeightmap() {
			list = append(list, newButton(switchHeights, cornerArea(1, c.Menu()), "h", "Heightmap", c.ShowsHeightmap()))
		}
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
	const width, gap = 124, 8
	area := screen.Footer()
	area.X, area.Width = area.X+area.Width-width-fromRight*(width+gap), width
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
		order := command(screen.CaptureKey)
		order.Position = c.Menu().Saucer.Position()
		return append(events, order)
	case switchHeights:
		return append(events, keyPress("h"))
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
