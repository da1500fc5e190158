package geoscape

import (
	"math"

	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// step moves the pointer to the next thing to click in a D-pad's direction.
func (a *Assistant) step(event scene.Event) []scene.Event {
	const sidewaysCost, leastStep = 2, 4
	side := controls.Step(event)
	direction := mathutil.Vector{X: float64(side.X), Y: float64(side.Y)}
	var move []scene.Event
	cheapest := math.Inf(1)
	for _, stop := range a.stops() {
		way := stop.Sub(a.campaign.cursor)
		ahead := way.Dot(direction)
		if cost := ahead + sidewaysCost*way.Sub(direction.Scale(ahead)).Length(); ahead > leastStep && cost < cheapest {
			move, cheapest = pointAt(stop), cost
		}
	}
	return move
}

// stops returns where the D-pad can take the pointer. While something is open,
// it keeps to that thing's buttons.
func (a *Assistant) stops() []mathutil.Vector {
	c := a.campaign
	buttons := append(c.buttons(), a.buttons()...)
	switch {
	case c.mode == managing:
		buttons = c.shopButtons()
	case c.mode == researching:
		buttons = c.war.projectButtons()
	case c.offersCapture():
		buttons = append(c.orderButtons(), c.captureButton())
	case c.mode == ordering:
		buttons = c.orderButtons()
	}
	stops := c.stopsOnMap()
	for _, button := range buttons {
		stops = append(stops, button.Area.Center())
	}
	return stops
}

// stopsOnMap returns the capitals while a base is being placed, and the bases
// and detected saucers while the war runs.
func (c *Campaign) stopsOnMap() []mathutil.Vector {
	var stops []mathutil.Vector
	switch c.mode {
	case settling, expanding:
		for _, country := range c.war.world.Countries {
			stops = append(stops, PlaceOf(country.Capital()))
		}
	case watching:
		for base := range scene.All[*Base](c.Scene()) {
			stops = append(stops, base.position)
		}
		for saucer := range scene.All[*Saucer](c.Scene()) {
			if saucer.detected {
				stops = append(stops, saucer.position)
			}
		}
	}
	return stops
}
