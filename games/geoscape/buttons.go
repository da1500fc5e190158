package geoscape

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Action is what a button does.
type Action int

// The actions. An autopilot needs the first two.
const (
	NewBase Action = iota // begin to place one
	Close                 // whatever is open
	skip
	anotherWorld
	switchMap
	setPace
	switchOrders
	buy
	send
	recall
)

// The row of buttons under the map.
const (
	rowTop       = 626
	buttonHeight = 36
	paceWidth    = 78
	margin       = 16
)

// button is something to click. One list of them serves input and drawing, so
// what is seen is always what works.
type button struct {
	action   Action
	item     Item // to buy or send
	pace     pace // to set
	area     mathutil.Rect
	label    string
	number   int       // for a "#" in the label
	key, pad scene.Key // shortcuts
	lit      bool
	obstacle string // why it cannot be pressed now, if it cannot
}

// buttonList is an array, so that building one every frame allocates nothing.
type buttonList struct {
	buttons [12]button
	count   int
}

func (l *buttonList) add(b button) {
	l.buttons[l.count] = b
	l.count++
}

func (l *buttonList) all() []button { return l.buttons[:l.count] }

// forItem returns b set to buy or send item. The key is the same for both.
func (b button) forItem(item Item) button {
	b.item = item
	b.key = [...]scene.Key{Radar: "r", Hangar: "g", Interceptor: "i", Bomber: "o", Lander: "t"}[item]
	return b
}

func inRow(left, width float64) mathutil.Rect {
	return mathutil.Rect{X: left, Y: rowTop, Width: width, Height: buttonHeight}
}

// buttons returns the buttons on the screen. It is small enough to be inlined,
// which keeps the list off the heap.
func (c *Campaign) buttons() *buttonList {
	var list buttonList
	c.addButtons(&list)
	return &list
}

func (c *Campaign) addButtons(list *buttonList) {
	list.add(button{action: switchMap, area: inRow(770, 144), label: "Heightmap", key: "h", lit: c.heightmap})
	switch c.mode {
	case creating:
		list.add(button{action: skip, area: inRow(208, 110), label: "Skip", pad: scene.PadB})
		fallthrough
	case settling:
		list.add(button{action: anotherWorld, area: inRow(margin, 180), label: "Another world", key: "n", pad: scene.PadX})
		return
	case managing:
		c.addShopButtons(list)
		return
	case ordering:
		c.addOrderButtons(list)
	}
	c.addWarButtons(list)
}

func (c *Campaign) addWarButtons(list *buttonList) {
	for choice, key := range [...]scene.Key{"1", "2", "3", "4"} {
		choice := pace(choice)
		next := button{action: setPace, pace: choice, label: "×#", number: choice.warTicks(), lit: c.pace == choice}
		next.area, next.key = inRow(margin+float64(choice)*(paceWidth+4), paceWidth), key
		if choice == stopped {
			next.label = "Stop"
		}
		list.add(next)
	}
	expand := button{action: NewBase, label: "New base  $#", number: basePrice, obstacle: c.war.baseObstacle()}
	if c.mode == expanding {
		expand = button{action: Close, label: "Cancel", lit: true}
	}
	expand.area, expand.key, expand.pad = inRow(360, 182), "b", scene.PadX
	list.add(expand)
	orders := button{action: switchOrders, area: inRow(554, 204), label: "Launch: automatic", key: "l", pad: scene.PadY}
	if c.war.manual {
		orders.label, orders.lit = "Launch: by order", true
	}
	list.add(orders)
}

// ButtonFor returns the middle of the button for an action, and false if there
// is none on the screen or it cannot be pressed.
func (c *Campaign) ButtonFor(action Action) (mathutil.Vector, bool) {
	for _, button := range c.buttons().all() {
		if button.action == action && button.obstacle == "" {
			return button.area.Center(), true
		}
	}
	return mathutil.Vector{}, false
}

func (b *button) pressedBy(event scene.Event) bool {
	return event.Presses(b.key, b.pad) || event.Presses(scene.MouseLeft) && b.area.Contains(event.Position)
}

func (b *button) draw(target scene.RenderTarget, cursor mathutil.Vector) {
	const keyRoom = 20
	middle := b.area.Center()
	label := art.Heading(b.label, middle.X, middle.Y, 16).WithNumbers(b.number)
	label.Color, label.Spacing = art.DrawButton(target, b.area, b.lit), 0
	if b.obstacle != "" {
		label.Color = art.Muted.Faded(0.55)
	} else if b.area.Contains(cursor) {
		art.DrawFrame(target, b.area, 2, art.Accent)
	}
	if b.key != "" {
		label.Position.X += keyRoom / 2
		keyCap := mathutil.Rect{X: b.area.X + 6, Y: middle.Y - 10, Width: keyRoom - 2, Height: 20}
		art.DrawFrame(target, keyCap, 1, label.Color.Faded(0.35))
		key := art.Note(capital(b.key), keyCap.Center().X, middle.Y, label.Color.Faded(0.75))
		key.Align = scene.Centered
		target.DrawText(key)
	}
	target.DrawText(label)
}

// capital returns a key as its cap shows it. strings.ToUpper would allocate in every frame.
func capital(key scene.Key) string {
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if index := int(key[0]) - 'a'; index >= 0 && index < len(capitals) {
		return capitals[index : index+1]
	}
	return string(key)
}
