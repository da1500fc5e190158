package pickup

import (
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A click this near to a collector chooses it, even as it drives away.
const clickRadius = collectorRadius + 8

// HandleEvent steers, drops, chooses a collector, or starts and stops the helpers.
func (g *Game) HandleEvent(event scene.Event) {
	switch {
	case g.steering.HandleEvent(event):
	case event.Presses(scene.MouseLeft):
		g.click(event.Position)
	case event.Presses(scene.MouseRight), controls.Confirms(event):
		g.drop()
	case event.Presses(scene.KeyTab, scene.PadRightShoulder):
		g.choose(g.active + 1)
	case event.Presses(scene.PadLeftShoulder):
		g.choose(g.active + len(g.collectors) - 1)
	case event.Presses("1", "2", "3"):
		g.choose(int(event.Key[0] - '1'))
	case event.Presses("h", scene.PadY):
		g.toggleHelpers()
	}
}

// click presses a button, chooses another collector, or sends the active one to point.
func (g *Game) click(point mathutil.Vector) {
	for index, collector := range g.collectors {
		onRover := index != g.active && mathutil.Distance(collector.position, point) <= clickRadius
		if onRover || collectorButton(index).Contains(point) {
			g.choose(index)
			return
		}
	}
	if helpersButton().Contains(point) {
		g.toggleHelpers()
		return
	}
	g.waypoint, g.hasWaypoint = roadway().Clamp(point), true
}

// choose makes a collector the active one. The index wraps round.
func (g *Game) choose(index int) {
	g.active, g.hasWaypoint = index%len(g.collectors), false
	g.Active().errand = nil
	g.report(Switched, nil)
}

// toggleHelpers parks the other collectors, or sets them to work again.
func (g *Game) toggleHelpers() {
	g.helping = !g.helping
	g.report(Switched, nil)
}

// drop makes the active collector put down its cargo.
func (g *Game) drop() {
	if target := g.Active().Drop(); target != nil {
		g.report(Dropped, target)
	} else {
		g.report(Refused, nil)
	}
}

// steerActive drives the active collector by the keys or the stick, or else to the last click.
func (g *Game) steerActive() {
	active, direction := g.Active(), g.steering.Direction()
	if direction.Length() > 0 || active.position == g.waypoint {
		g.hasWaypoint = false
	}
	if g.hasWaypoint {
		active.drive(g.waypoint, 1)
	} else {
		active.drive(active.position.Add(direction.Scale(collectorRadius)), direction.Length())
	}
}
