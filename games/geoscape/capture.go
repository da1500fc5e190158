package geoscape

import (
	"fmt"

	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	captureTicks = 2400 // the raid goes on meanwhile

	// CaptureReward is what a landed saucer earns when a troop lander takes it whole.
	CaptureReward = 120

	// captureKey names the scene.Commanded event that orders a capture of the
	// open saucer. It is no click, because in an old replay a click at the
	// button's place closes the menu.
	captureKey scene.Key = "t"
)

// captures reports whether a craft of this kind can take saucer whole.
func (i Item) captures(saucer *Saucer) bool { return i == Lander && saucer.state == landed }

// offersCapture reports whether the menu of a landed saucer is open.
func (c *Campaign) offersCapture() bool { return c.mode == ordering && Lander.captures(c.contact) }

// capturePlate returns a further row for the saucer's menu: under it, or above
// it where the map ends.
func (c *Campaign) capturePlate() mathutil.Rect {
	menu := c.orderMenu()
	plate := mathutil.Rect{X: menu.X, Y: menu.Y + menu.Height - 1, Width: menu.Width, Height: buttonHeight + 2*menuPadding}
	if plate.Y+plate.Height > mapHeight {
		plate.Y = menu.Y - plate.Height + 1
	}
	return plate
}

func (c *Campaign) captureButton() button {
	return button{
		Button: controls.Button{Area: c.capturePlate().Inset(menuPadding), Keys: []scene.Key{captureKey}},
		action: capture, label: fmt.Sprintf("Capture  +$%d", CaptureReward), obstacle: c.war.captureObstacle(c.contact),
	}
}

// captureObstacle says why no troop lander can be sent to capture saucer, or is
// empty if one can.
func (w *War) captureObstacle(saucer *Saucer) string {
	for craft := range scene.All[*Craft](&w.scene) {
		if craft.target == saucer && craft.kind == Lander {
			return "A troop lander has this order already"
		}
	}
	lander := w.craftFor(saucer, Lander)
	if lander == nil {
		return "A capture needs a ready troop lander at a base in range"
	}
	model := Lander.model()
	flight := max(mathutil.Distance(lander.position, saucer.position)-model.reach, 0)
	if flightTicks := 1 + int(flight/(lander.speed()*scene.Step)); saucer.stateTicks+flightTicks+w.workTicks(saucer.position, captureTicks) >= raidTicks {
		return "Too late: the raid would end before the capture"
	}
	return ""
}

// orderCapture sends a troop lander, and recalls the bombers that would destroy its prize.
func (w *War) orderCapture(saucer *Saucer) {
	saucer.callOffCraft()
	w.craftFor(saucer, Lander).launch(saucer)
}

func (c *Craft) capture() {
	war := c.base.war
	war.funds += CaptureReward
	war.captured++
	war.supply(c.target)
	war.announce(Captured, c.target.position)
	c.target.become(gone)
}
