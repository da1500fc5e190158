package screen

import (
	"fmt"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Action is what a button does.
type Action int

// The actions. The autopilot needs the first two.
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
	capture
	recall
	openLab
	study
	attackMothership
	defend
	leaveToGunners
)

// The row of buttons under the map.
const (
	rowTop       = 626
	buttonHeight = 36
	paceWidth    = 78
)

// Margin is the usual room around things.
const Margin = 16

// Button is something to click. One list of them serves input and drawing, so
// what is seen is always what works.
type Button struct {
	controls.Button // its first key is shown on it, if that is a character
	Label           string
	Lit             bool
	Obstacle        string // why it cannot be pressed now, if it cannot

	action  Action
	item    war.Item         // to buy or send
	pace    war.Pace         // to set
	project research.Project // to study
}

// itemButton returns the button that buys or sends an item. The key is the same for both.
func itemButton(action Action, item war.Item, area mathutil.Rect, label, obstacle string) Button {
	key := [...]scene.Key{war.Radar: "r", war.Hangar: "g", war.Interceptor: "i", war.Bomber: "o", war.Lander: "t"}[item]
	control := controls.Button{Area: area, Keys: []scene.Key{key}}
	return Button{Button: control, action: action, item: item, Label: label, Obstacle: obstacle}
}

func inRow(left, width float64, keys ...scene.Key) controls.Button {
	return controls.Button{Area: mathutil.Rect{X: left, Y: rowTop, Width: width, Height: buttonHeight}, Keys: keys}
}

// HeightmapControl returns the place and the key of the button for the bare heights. It is drawn only while
// the world is being made. Old replays click there later too, so it goes on working, and the
// assistant covers it with a button of its own.
func HeightmapControl() controls.Button { return inRow(770, 144, "h") }

// Buttons returns the buttons that work now.
func (c *Campaign) Buttons() []Button {
	const inFullRow = 8 // room is made at once, since this runs in every frame
	list := make([]Button, 1, inFullRow)
	list[0] = Button{Button: HeightmapControl(), action: switchMap, Label: "Heightmap", Lit: c.heightmap}
	another := Button{Button: inRow(Margin, 180, "n", scene.PadX), action: anotherWorld, Label: "Another world"}
	switch c.mode {
	case Creating:
		return append(list, Button{Button: inRow(208, 110, scene.PadB), action: skip, Label: "Skip"}, another)
	case Settling:
		return append(list, another)
	case Managing, Researching:
		return append(list, c.OpenButtons()...)
	case Revealing:
		return c.OpenButtons()
	case Attacked:
		return attackScreen{attack: c.war.Attacks.Current}.buttons()
	case Ordering:
		list = append(list, c.OpenButtons()...)
	}
	if c.war.Rules.IsWarMode {
		list = append(list, labScreen{c.war}.openButton())
	}
	expand, orders := c.warButtons()
	for pace := range war.Fast + 1 {
		list = append(list, paceButton(pace, c.war.Pace))
	}
	return append(list, expand, orders)
}

// OpenButtons returns the buttons of the base's screen, the laboratory, a reveal or a menu, if one is open.
func (c *Campaign) OpenButtons() []Button {
	switch c.mode {
	case Managing:
		return baseScreen{c.war, c.base}.buttons()
	case Researching:
		return labScreen{c.war}.buttons()
	case Revealing:
		return reveal{c.war, c.modeTicks}.buttons()
	case Ordering:
		return c.menu.buttons()
	default:
		return nil
	}
}

// PaceControl returns the place and the key of the button that chooses a pace.
func PaceControl(pace war.Pace) controls.Button {
	key := [...]scene.Key{war.Stopped: "1", war.Slow: "2", war.Normal: "3", war.Fast: "4"}[pace]
	return inRow(Margin+float64(pace)*(paceWidth+4), paceWidth, key)
}

func paceButton(pace, current war.Pace) Button {
	label := "Stop"
	if pace != war.Stopped {
		label = fmt.Sprintf("×%d", pace.WarTicks())
	}
	return Button{Button: PaceControl(pace), Label: label, Lit: pace == current, action: setPace, pace: pace}
}

func (c *Campaign) warButtons() (expand, orders Button) {
	label := fmt.Sprintf("New base  $%d", war.BasePrice)
	expand = Button{
		Button:   inRow(360, 182, "b", scene.PadX),
		action:   NewBase,
		Label:    label,
		Obstacle: c.war.Bases.Obstacle(),
	}
	if c.mode == Expanding {
		expand = Button{Button: expand.Button, action: Close, Label: "Cancel", Lit: true}
	}
	orders = Button{Button: inRow(554, 204, "l", scene.PadY), action: switchOrders, Label: "Launch: automatic"}
	if c.war.Dispatcher.Manual {
		orders.Label, orders.Lit = "Launch: by order", true
	}
	return expand, orders
}

// ButtonFor returns the middle of the button for an action, and false if there
// is none on the screen or it cannot be pressed.
func (c *Campaign) ButtonFor(action Action) (mathutil.Vector, bool) {
	for _, button := range c.Buttons() {
		if button.action == action && button.Obstacle == "" {
			return button.Area.Center(), true
		}
	}
	return mathutil.Vector{}, false
}

// Draw draws the button, and lights it up under the cursor.
func (b *Button) Draw(target scene.RenderTarget, cursor mathutil.Vector, names controls.Names) {
	look := ui.Button{
		Area:     b.Area,
		Label:    b.Label,
		Size:     16,
		Selected: b.Lit,
		Hovered:  b.Area.Contains(cursor),
		Disabled: b.Obstacle != "",
	}
	if len(b.Keys) > 0 && len(b.Keys[0]) == 1 {
		look.Key = names.Of(b.Keys[0])
	}
	look.Draw(target)
}
