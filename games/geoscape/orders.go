package geoscape

import (
	"fmt"
	"strings"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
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
	target.DrawText(art.Strong(c.contact.title(), menu.Center().X, menu.Y+menuHeading/2, art.Warm).Sized(16).Aligned(scene.Centered))
	c.drawOrderNotes(target)
}

func (s *Saucer) title() string {
	name := "saucer"
	if s.war.conflict != nil {
		name = strings.ToLower(s.class.Saucer().Name)
	}
	return [...]string{flying: "Flying " + name, landed: "Landed " + name, crashed: "Wreck", gone: "Gone"}[s.state]
}

// orderNotes says what an order would bring, and why any cannot be given.
func (c *Campaign) orderNotes() (notes []string) {
	w, saucer := c.war, c.contact
	if w.conflict != nil {
		notes = w.warNotes(saucer)
	}
	for _, order := range c.orderButtons() {
		if order.obstacle != "" && order.action == send {
			notes = append(notes, fmt.Sprintf("%s: %s.", order.item, strings.ToLower(order.obstacle)))
		}
	}
	if obstacle := w.captureObstacle(saucer); c.offersCapture() && obstacle != "" {
		notes = append(notes, obstacle+".")
	}
	return notes
}

func (w *War) warNotes(saucer *Saucer) []string {
	kind := saucer.class.Saucer()
	hull := fmt.Sprintf("Hull %d of %d.", saucer.hull(), kind.Hull)
	switch saucer.state {
	case flying:
		fresh := Craft{base: w.bases()[0]}
		return []string{kind.Purpose + " " + hull, fresh.fightWith(saucer).Odds().String()}
	case landed:
		return []string{fmt.Sprintf("%s A bomb does %d damage. Only a capture brings supplies: %d.", hull, w.bombDamage(), saucer.supplies())}
	default:
		return []string{fmt.Sprintf("Salvage brings alien supplies: %d. A bomb leaves none.", saucer.supplies())}
	}
}

// drawOrderNotes draws them beside the menu: away from the saucer if there is room, and otherwise on its other side.
func (c *Campaign) drawOrderNotes(target scene.RenderTarget) {
	const width, pitch, gap, saucerRoom = 240, 17, 6, 52
	var lines ui.Paragraph
	height := float64(menuPadding)
	for _, note := range c.orderNotes() {
		paragraph := ui.Wrap(plain(note, menuPadding, height+pitch/2, art.Ink), width-2*menuPadding, pitch)
		lines, height = append(lines, paragraph...), height+pitch*float64(len(paragraph))+gap
	}
	if lines == nil {
		return
	}
	menu := c.orderMenu()
	left, right := min(menu.X, c.contact.position.X-saucerRoom/2)-width, max(menu.X+menu.Width, c.contact.position.X+saucerRoom/2)
	plate := mathutil.Rect{X: right, Y: min(menu.Y, mapHeight-height-buttonHeight), Width: width, Height: height}
	if right+width > mapWidth {
		plate.X = left
	}
	target.DrawShape(scene.Box.In(plate, plateColor))
	art.DrawFrame(target, plate, 1, art.Line)
	ui.Through(scene.View{Offset: mathutil.Vector{X: plate.X, Y: plate.Y}, Zoom: 1}, lines.Draw).Draw(target)
}
