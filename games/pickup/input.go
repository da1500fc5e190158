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
	switch chosen := g.chosenBy(event); {
	case g.steering.HandleEvent(event):
	case chosen >= 0:
		g.choose(chosen)
	case helpersButton().PressedBy(event):
		g.toggleHelpers()
	case event.Presses(scene.MouseLeft):
		g.waypoint, g.hasWaypoint = roadway().Clamp(event.Position), true
	case event.Presses(scene.MouseRight), controls.Confirms(event):
		g.drop()
	case event.Presses(scene.KeyTab, scene.PadRightShoulder):
		g.choose(g.active + 1)
	case event.Presses(scene.PadLeftShoulder):
		g.choose(g.active + len(g.collectors) - 1)
	}
}

// chosenBy returns the index of the collector that event asks for, by its
// button or by a click on it, or else -1.
func (g *Game) chosenBy(event scene.Event) int {
	for index, collector := range g.collectors {
		onRover := index != g.active && mathutil.Distance(collector.position, event.Position) <= clickRadius
		if onRover && event.Presses(scene.MouseLeft) || collectorButton(index).PressedBy(event) {
			return index
		}
	}
	return -1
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
