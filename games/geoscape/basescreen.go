package geoscape

import (
	"fmt"

	"missile-command/games/geoscape/internal/defence"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	screenPadding = 24
	shopTop       = 196 // from the top of the screen
	shopRowHeight = 54
	buyWidth      = 140

	radarFigure, hangarFigure = defence.RadarFigure, defence.HangarFigure
)

func baseScreen() mathutil.Rect { return mathutil.Rect{X: 95, Y: 54, Width: 740, Height: 480} }

// shopRow returns the line of the base screen that sells an item.
func shopRow(item Item) mathutil.Rect {
	row := baseScreen().Inset(screenPadding)
	row.X, row.Width = row.X+planWidth+margin, row.Width-planWidth-margin
	row.Y, row.Height = baseScreen().Y+shopTop+shopRowHeight*float64(item), shopRowHeight
	return row
}

// BuyButton returns where the base screen has the button that buys an item.
func BuyButton(item Item) mathutil.Rect {
	row := shopRow(item)
	return mathutil.Rect{X: row.X + row.Width - buyWidth, Y: row.Center().Y - buttonHeight/2, Width: buyWidth, Height: buttonHeight}
}

// Managed returns the base whose screen is open, or nil.
func (c *Campaign) Managed() *Base { return c.base }

func (c *Campaign) shopButtons() []button {
	var list []button
	for item := range itemCount {
		list = append(list, itemButton(buy, item, BuyButton(item), fmt.Sprintf("Buy  $%d", item.Price()), c.base.obstacle(item)))
	}
	return append(list, button{Button: controls.Button{Area: closeButton()}, action: Close, label: "Close"})
}

func closeButton() mathutil.Rect {
	area := BuyButton(Radar)
	area.Y = baseScreen().Y + screenPadding
	return area
}

func drawScreenPlate(target scene.RenderTarget) {
	target.DrawShape(scene.Box.In(MapArea(), art.Deep.Faded(0.55)))
	target.DrawShape(scene.Box.In(baseScreen(), plateColor)) // or names on the map would show through
	art.DrawPanel(target, baseScreen())
}

func (b *Base) drawScreen(target scene.RenderTarget) {
	screen := baseScreen()
	drawScreenPlate(target)
	left := screen.X + screenPadding
	target.DrawText(art.Strong("Base "+b.name, left, screen.Y+42, art.Ink).Sized(24))
	b.drawPlan(target)
	b.drawFacts(target)
	for item := range itemCount {
		b.drawOffer(target, item)
	}
}

func (b *Base) drawFacts(target scene.RenderTarget) {
	const pitch = 26
	last := "A troop lander captures only on your order."
	if b.war.conflict != nil {
		last = counted(b.radars, "tower") + " if it is attacked: one for each radar."
	}
	for index, fact := range []string{
		fmt.Sprintf("Radar range %.0f. Craft fly only within it.", b.Radius()),
		fmt.Sprintf("%d%% chance in each sweep to find a saucer.", b.detectionPercent()),
		fmt.Sprintf("%d craft in %d hangars.", len(b.fleet()), b.hangars),
		last,
	} {
		target.DrawText(art.Small(fact, shopRow(Radar).X, planArea().Y+12+pitch*float64(index), art.Ink).Sized(16))
	}
}

func (b *Base) drawOffer(target scene.RenderTarget, item Item) {
	row := shopRow(item)
	left, right, y := row.X+42, BuyButton(item).X-10, row.Center().Y
	target.DrawShape(scene.Box.In(mathutil.Rect{X: row.X, Y: row.Y, Width: row.Width, Height: 1}, art.Line))
	target.DrawShape(item.icon(mathutil.Vector{X: row.X + 16, Y: y}))
	if obstacle := b.obstacle(item); obstacle != "" {
		target.DrawText(plain(obstacle, left, y+17, art.Warm))
		y -= 6
	}
	target.DrawText(art.Strong(item.String(), left, y-9, art.Ink).Sized(16))
	target.DrawText(plain(fmt.Sprintf("you have %d", b.Owned(item)), right, y-9, art.Muted).Aligned(scene.Right))
	target.DrawText(plain(item.purpose(), left, y+8, art.Muted).Within(right - left))
}

func (i Item) icon(at mathutil.Vector) scene.Shape {
	const radius = 15
	switch i {
	case Radar:
		return radarFigure.At(at, radius, art.Muted)
	case Hangar:
		return hangarFigure.At(at, radius, art.Muted)
	default:
		return i.model().figure.At(at, radius, i.model().color).Turned(-90)
	}
}

func (i Item) purpose() string {
	return [...]string{
		Radar:       "Sees further, and finds sooner.",
		Hangar:      "Room for one more craft.",
		Interceptor: "Shoots down flying saucers.",
		Bomber:      "Hits landed saucers and wrecks.",
		Lander:      fmt.Sprintf("Earns $%d a wreck, $%d a capture.", SalvageReward, CaptureReward),
	}[i]
}
