package screen

import (
	"slices"

	"missile-command/games/geoscape/war"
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
	if event.Kind == scene.Commanded {
		c.obey(event)
		return
	}
	for _, button := range c.Buttons() {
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
	case c.mode == Watching && event.Presses(scene.PadLeftShoulder, scene.WheelDown):
		c.war.SetPace(c.war.Pace - 1)
	case c.mode == Watching && event.Presses(scene.PadRightShoulder, scene.WheelUp):
		c.war.SetPace(c.war.Pace + 1)
	}
}

// ChoosesPace reports whether event would set the speed.
func (c *Campaign) ChoosesPace(event scene.Event) bool {
	steps := event.Presses(scene.WheelUp, scene.WheelDown, scene.PadLeftShoulder, scene.PadRightShoulder)
	presses := func(button Button) bool { return button.action == setPace && button.PressedBy(event) }
	return (c.mode == Watching && steps) || slices.ContainsFunc(c.Buttons(), presses)
}

// click handles a click that hit no button.
func (c *Campaign) click() {
	switch c.mode {
	case Creating:
		c.show(Finished)
	case Settling, Expanding:
		if base := c.war.Build(c.cursor); base != nil {
			c.built(base)
		} else {
			c.Answer(false)
		}
	case Attacked:
		c.war.Fire(c.cursor)
	case Managing, Researching:
		if !screenArea().Contains(c.cursor) {
			c.close()
		}
	case Watching, Ordering:
		c.close()
		c.open(c.pointedAt())
	}
}

// pointedAt returns the base or the detected saucer nearest to the cursor. At
// most one of them is not nil.
func (c *Campaign) pointedAt() (*war.Base, *war.Saucer) {
	reach := float64(clickReach)
	inReach := func(unit war.Unit) bool { return mathutil.Distance(c.cursor, unit.Position()) < reach }
	base := war.Nearest(c.war.Units, c.cursor, func(base *war.Base) bool { return inReach(base) })
	if base != nil {
		reach = mathutil.Distance(c.cursor, base.Position()) // a saucer must be nearer still
	}
	isPointedAt := func(saucer *war.Saucer) bool { return saucer.Detected && inReach(saucer) }
	if saucer := war.Nearest(c.war.Units, c.cursor, isPointedAt); saucer != nil {
		return nil, saucer
	}
	return base, nil
}

func (c *Campaign) open(base *war.Base, saucer *war.Saucer) {
	switch {
	case base != nil:
		c.mode, c.base = Managing, base
	case saucer != nil:
		c.mode, c.menu = Ordering, &SaucerMenu{war: c.war, Saucer: saucer}
	default:
		return
	}
	c.Answer(true)
}

func (c *Campaign) close() { c.mode, c.base, c.menu = Watching, nil, nil }

func (c *Campaign) press(pressed Button) {
	c.Answer(pressed.Obstacle == "")
	if pressed.Obstacle == "" {
		c.changes++
		c.order(pressed)
		c.navigate(pressed.action)
	}
}

// order gives the war the order that a button stands for, if it stands for one.
func (c *Campaign) order(pressed Button) {
	switch pressed.action {
	case setPace:
		c.war.SetPace(pressed.pace)
	case switchOrders:
		c.war.SetManual(!c.war.Dispatcher.Manual)
	case buy:
		c.war.Buy(c.base, pressed.item)
	case send:
		c.war.Send(pressed.item, c.menu.Saucer)
	case capture:
		c.war.Capture(c.menu.Saucer)
	case recall:
		c.war.Recall(c.menu.Saucer)
	case study:
		c.war.Research(pressed.project)
	case attackMothership:
		c.war.AttackMothership()
	case defend, leaveToGunners:
		c.war.Defend(pressed.action == defend)
	case Close:
		c.war.EndAttack()
	}
}

// navigate changes what the screen shows after a button.
func (c *Campaign) navigate(action Action) {
	switch action {
	case skip:
		c.show(Finished)
	case anotherWorld:
		c.nextWorld()
	case switchMap:
		c.heightmap = !c.heightmap
	case NewBase:
		c.close()
		c.mode = Expanding
	case openLab:
		c.close()
		c.mode = Researching
	case attackMothership:
		c.followAttack()
	case send, capture, recall, Close:
		c.close()
	}
}
