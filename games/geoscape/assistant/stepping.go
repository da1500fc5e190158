package assistant

import (
	"math"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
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
		way := stop.Sub(a.campaign.Cursor())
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
	buttons := c.OpenButtons()
	if c.Menu().OffersCapture() {
		buttons = append(buttons, c.Menu().CaptureButton())
	}
	if buttons == nil {
		buttons = c.Buttons()
		for _, own := range a.buttons() {
			buttons = append(buttons, own.Button)
		}
	}
	stops := stopsOnMap(c.War(), c.Mode())
	for _, button := range buttons {
		stops = append(stops, button.Area.Center())
	}
	return stops
}

// stopsOnMap returns the capitals while a base is being placed, and the bases
// and detected saucers while the war runs.
func stopsOnMap(w *war.War, mode screen.Mode) []mathutil.Vector {
	var stops []mathutil.Vector
	switch mode {
	case screen.Settling, screen.Expanding:
		for _, nation := range w.Nations.List {
			stops = append(stops, war.PlaceOf(nation.Capital()))
		}
	case screen.Watching:
		for _, base := range w.Bases.List {
			stops = append(stops, base.Site)
		}
		for saucer := range w.Units.Saucers() {
			if saucer.Detected {
				stops = append(stops, saucer.Position())
			}
		}
	}
	return stops
}
