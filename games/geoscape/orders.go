package geoscape

import (
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	menuWidth   = 210
	menuPadding = 8
	menuHeading = 34
	menuPitch   = buttonHeight + 6
)

// orderMenu returns the plate beside the chosen saucer, with room for a button
// for each craft that could attack it, and one to recall.
func (c *Campaign) orderMenu() mathutil.Rect {
	const gap = 26
	rows := 1.0
	for kind := Interceptor; kind < itemCount; kind++ {
		if kind.attacks(c.contact) {
			rows++
		}
	}
	at, height := c.contact.position, menuHeading+rows*menuPitch+2
	menu := mathutil.Rect{X: at.X + gap, Y: min(max(at.Y-height/2, 0), mapHeight-height), Width: menuWidth, Height: height}
	if menu.X+menuWidth > mapWidth {
		menu.X = at.X - gap - menuWidth
	}
	return menu
}

func (c *Campaign) orderButtons() []button {
	var list []button
	labels := [...]string{Interceptor: "Send interceptor", Bomber: "Send bomber", Lander: "Send troop lander"}
	menu := c.orderMenu()
	area := mathutil.Rect{X: menu.X + menuPadding, Y: menu.Y + menuHeading, Width: menuWidth - 2*menuPadding, Height: buttonHeight}
	for kind := Interceptor; kind < itemCount; kind++ {
		if kind.attacks(c.contact) {
			list = append(list, itemButton(send, kind, area, labels[kind], c.war.sortieObstacle(c.contact, kind)))
			area.Y += menuPitch
		}
	}
	callOff := button{Button: controls.Button{Area: area, Keys: []scene.Key{"c"}}, action: recall, label: "Recall craft"}
	if !c.contact.pursued() {
		callOff.obstacle = "No craft is after it"
	}
	return append(list, callOff)
}

func (c *Campaign) drawOrderMenu(target scene.RenderTarget) {
	menu := c.orderMenu()
	drawSelection(target, c.contact.position)
	art.DrawPanel(target, menu)
	titles := [...]string{flying: "Flying saucer", landed: "Landed saucer", crashed: "Wreck"}
	target.DrawText(art.Strong(titles[c.contact.state], menu.Center().X, menu.Y+menuHeading/2, art.Warm).Sized(16).Aligned(scene.Centered))
}
