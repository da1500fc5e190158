package geoscape

import (
	"fmt"

	"missile-command/games/geoscape/internal/research"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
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
	openLab
	study
	attackMothership
	defend
	leaveToGunners

	// The buttons for these are the assistant's.
	capture
	switchPolitical
	switchLegend
	skipGuide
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
	controls.Button // its first key is shown on it, if that is a character
	action          Action
	item            Item             // to buy or send
	pace            pace             // to set
	project         research.Project // to study
	label           string
	lit             bool
	obstacle        string // why it cannot be pressed now, if it cannot
}

// itemButton returns the button that buys or sends an item. The key is the same for both.
func itemButton(action Action, item Item, area mathutil.Rect, label, obstacle string) button {
	key := [...]scene.Key{Radar: "r", Hangar: "g", Interceptor: "i", Bomber: "o", Lander: "t"}[item]
	return button{Button: controls.Button{Area: area, Keys: []scene.Key{key}}, action: action, item: item, label: label, obstacle: obstacle}
}

func inRow(left, width float64, keys ...scene.Key) controls.Button {
	return controls.Button{Area: mathutil.Rect{X: left, Y: rowTop, Width: width, Height: buttonHeight}, Keys: keys}
}

// buttons returns the buttons on the screen.
func (c *Campaign) buttons() []button {
	const inFullRow = 8 // room is made at once, since this runs in every frame
	list := make([]button, 1, inFullRow)
	list[0] = button{Button: inRow(770, 144, "h"), action: switchMap, label: "Heightmap", lit: c.heightmap}
	another := button{Button: inRow(margin, 180, "n", scene.PadX), action: anotherWorld, label: "Another world"}
	switch c.mode {
	case creating:
		return append(list, button{Button: inRow(208, 110, scene.PadB), action: skip, label: "Skip"}, another)
	case settling:
		return append(list, another)
	case managing:
		return append(list, c.shopButtons()...)
	case researching:
		return append(list, c.war.projectButtons()...)
	case attacked:
		return c.attack.buttons()
	case ordering:
		list = append(list, c.orderButtons()...)
	}
	if c.war.conflict != nil {
		list = append(list, c.war.labButton())
	}
	expand, orders := c.warButtons()
	paces := c.paceButtons()
	return append(append(list, paces[:]...), expand, orders)
}

func (c *Campaign) paceButtons() (list [fast + 1]button) {
	for choice := range fast + 1 {
		place := inRow(margin+float64(choice)*(paceWidth+4), paceWidth, choice.key())
		list[choice] = button{Button: place, action: setPace, pace: choice, label: fmt.Sprintf("×%d", choice.warTicks()), lit: c.pace == choice}
	}
	list[stopped].label = "Stop"
	return list
}

func (c *Campaign) warButtons() (expand, orders button) {
	expand = button{Button: inRow(360, 182, "b", scene.PadX), action: NewBase, label: fmt.Sprintf("New base  $%d", basePrice), obstacle: c.war.baseObstacle()}
	if c.mode == expanding {
		expand = button{Button: expand.Button, action: Close, label: "Cancel", lit: true}
	}
	orders = button{Button: inRow(554, 204, "l", scene.PadY), action: switchOrders, label: "Launch: automatic"}
	if c.war.manual {
		orders.label, orders.lit = "Launch: by order", true
	}
	return expand, orders
}

// ButtonFor returns the middle of the button for an action, and false if there
// is none on the screen or it cannot be pressed.
func (c *Campaign) ButtonFor(action Action) (mathutil.Vector, bool) {
	for _, button := range c.buttons() {
		if button.action == action && button.obstacle == "" {
			return button.Area.Center(), true
		}
	}
	return mathutil.Vector{}, false
}

func (b *button) draw(target scene.RenderTarget, cursor mathutil.Vector, names controls.Names) {
	look := ui.Button{Area: b.Area, Label: b.label, Size: 16, Selected: b.lit, Hovered: b.Area.Contains(cursor), Disabled: b.obstacle != ""}
	if len(b.Keys) > 0 && len(b.Keys[0]) == 1 {
		look.Key = names.Of(b.Keys[0])
	}
	look.Draw(target)
}
