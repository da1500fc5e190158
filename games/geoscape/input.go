package geoscape

import (
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A click this near a base or a saucer is a click on it.
const clickReach = 18

// HandleEvent follows the mouse, and acts on clicks and shortcuts.
func (c *Campaign) HandleEvent(event scene.Event) {
	// The key that started the game may be released inside it.
	if c.Over() || event.Kind == scene.KeyReleased {
		return
	}
	c.touched = true
	if controls.FromMouse(event) {
		c.cursor = event.Position
	}
	if event.Kind == scene.Commanded && event.Key == captureKey && c.offersCapture() {
		c.press(c.captureButton())
		return
	}
	for _, button := range c.buttons() {
		if button.PressedBy(event) {
			c.press(button)
			return
		}
	}
	switch {
	case event.Presses(scene.MouseLeft):
		c.click()
	case c.WantsEscape() && (controls.Cancels(event) || event.Presses(scene.MouseRight)):
		c.close()
	case c.mode == watching && event.Presses(scene.PadLeftShoulder, scene.WheelDown):
		c.pace = max(c.pace-1, stopped)
	case c.mode == watching && event.Presses(scene.PadRightShoulder, scene.WheelUp):
		c.pace = min(c.pace+1, fast)
	}
}

// click handles a click that hit no button.
func (c *Campaign) click() {
	switch c.mode {
	case creating:
		c.show(Finished)
	case settling, expanding:
		if c.war.siteObstacle(c.cursor) == "" {
			c.build(c.cursor)
		} else {
			c.war.report(Happening{Kind: Refused})
		}
	case attacked:
		if c.attack.phase == defending {
			c.attack.battle.Fire(c.cursor)
		}
	case managing, researching:
		if !baseScreen().Contains(c.cursor) {
			c.close()
		}
	case watching, ordering:
		c.close()
		c.open(c.pointedAt())
	}
}

// pointedAt returns the base or the detected saucer nearest to the cursor. At
// most one of them is not nil.
func (c *Campaign) pointedAt() (*Base, *Saucer) {
	reach := float64(clickReach)
	inReach := func(object scene.Placed) bool { return mathutil.Distance(c.cursor, object.Position()) < reach }
	base := scene.Nearest(c.Scene(), c.cursor, func(base *Base) bool { return inReach(base) })
	if base != nil {
		reach = mathutil.Distance(c.cursor, base.position) // a saucer must be nearer still
	}
	if saucer := scene.Nearest(c.Scene(), c.cursor, func(saucer *Saucer) bool { return saucer.detected && inReach(saucer) }); saucer != nil {
		return nil, saucer
	}
	return base, nil
}

func (c *Campaign) open(base *Base, saucer *Saucer) {
	switch {
	case base != nil:
		c.mode, c.base = managing, base
	case saucer != nil:
		c.mode, c.contact = ordering, saucer
	default:
		return
	}
	c.war.report(Happening{Kind: Chosen})
}

func (c *Campaign) close() {
	if c.attack != nil {
		c.attack.settle()
	}
	c.mode, c.base, c.contact, c.attack = watching, nil, nil, nil
}

func (c *Campaign) press(pressed button) {
	if pressed.obstacle != "" {
		c.war.report(Happening{Kind: Refused})
		return
	}
	c.changes++
	c.war.report(Happening{Kind: Chosen})
	switch pressed.action {
	case skip:
		c.show(Finished)
	case anotherWorld:
		c.war = c.war.onNextWorld()
		c.show(NoiseStage)
	case switchMap:
		c.heightmap = !c.heightmap
	case setPace:
		c.pace = pressed.pace
	case switchOrders:
		c.war.manual = !c.war.manual
	case NewBase:
		c.close()
		c.mode = expanding
	case buy:
		c.base.buy(pressed.item)
	case send:
		c.war.craftFor(c.contact, pressed.item).launch(c.contact)
		c.close()
	case capture:
		c.war.orderCapture(c.contact)
		c.close()
	case recall:
		c.contact.callOffCraft()
		c.close()
	case Close:
		c.close()
	default:
		c.pressInWar(pressed)
	}
}

// pressInWar acts on the buttons that only the war mode has.
func (c *Campaign) pressInWar(pressed button) {
	switch pressed.action {
	case openLab:
		c.close()
		c.mode = researching
	case study:
		c.war.conflict.Lab.Begin(pressed.project)
	case attackMothership:
		c.beginAttack(c.war.strongestBase(), true)
		c.attack.fight(true)
	case defend, leaveToGunners:
		c.attack.fight(pressed.action == defend)
	}
}
