package screen

import (
	"fmt"

	"missile-command/games/geoscape/war"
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
)

// baseScreen is the plan of a base, and its shop.
type baseScreen struct {
	war  *war.War
	base *war.Base
}

// screenArea returns where a base's screen or the laboratory's lies.
func screenArea() mathutil.Rect { return mathutil.Rect{X: 95, Y: 54, Width: 740, Height: 480} }

// shopRow returns the line of the base screen that sells an item.
func shopRow(item war.Item) mathutil.Rect {
	row := screenArea().Inset(screenPadding)
	row.X, row.Width = row.X+planWidth+Margin, row.Width-planWidth-Margin
	row.Y, row.Height = screenArea().Y+shopTop+shopRowHeight*float64(item), shopRowHeight
	return row
}

// BuyButton returns where the base screen has the button that buys an item.
func BuyButton(item war.Item) mathutil.Rect {
	row := shopRow(item)
	top := row.Center().Y - buttonHeight/2
	return mathutil.Rect{X: row.X + row.Width - buyWidth, Y: top, Width: buyWidth, Height: buttonHeight}
}

func (b baseScreen) buttons() []Button {
	var list []Button
	for item := range war.ItemCount {
		label := fmt.Sprintf("Buy  $%d", item.Price())
		list = append(list, itemButton(buy, item, BuyButton(item), label, b.war.Bases.ItemObstacle(b.base, item)))
	}
	return append(list, Button{Button: controls.Button{Area: CloseButton()}, action: Close, Label: "Close"})
}

// CloseButton returns where a screen has the button that closes it.
func CloseButton() mathutil.Rect {
	area := BuyButton(war.Radar)
	area.Y = screenArea().Y + screenPadding
	return area
}

// drawScreenPlate dims only the part of the map that the plate leaves, as blending is slow without a graphics card.
func drawScreenPlate(target scene.RenderTarget) {
	plate := screenArea()
	right, bottom := plate.X+plate.Width, plate.Y+plate.Height
	for _, side := range [...]mathutil.Rect{
		{Width: war.MapWidth, Height: plate.Y},
		{Y: bottom, Width: war.MapWidth, Height: war.MapHeight - bottom},
		{Y: plate.Y, Width: plate.X, Height: plate.Height},
		{X: right, Y: plate.Y, Width: war.MapWidth - right, Height: plate.Height},
	} {
		target.DrawShape(scene.Box.In(side, art.Deep.Faded(0.55)))
	}
	target.DrawShape(scene.Box.In(plate, plateColor))
	art.DrawFrame(target, plate, 1, art.Line)
}

func (b baseScreen) draw(target scene.RenderTarget) {
	area := screenArea()
	drawScreenPlate(target)
	left := area.X + screenPadding
	target.DrawText(art.Strong("Base "+b.base.Name, left, area.Y+42, art.Ink).Sized(24))
	drawPlan(target, b.base)
	b.drawFacts(target)
	b.drawLastLoss(target)
	for item := range war.ItemCount {
		b.drawOffer(target, item)
	}
}

func (b baseScreen) drawFacts(target scene.RenderTarget) {
	const pitch = 26
	last := "A troop lander captures only on your order."
	if b.war.Rules.IsWarMode {
		last = counted(b.base.Radars, "tower") + " if it is attacked: one for each radar."
	}
	for index, fact := range []string{
		fmt.Sprintf("Radar range %.0f. Craft fly only within it.", b.base.Radius()),
		fmt.Sprintf("%d%% chance in each sweep to find a saucer.", b.war.Upgrades.DetectionPercent(b.base)),
		fmt.Sprintf("%d craft in %d hangars. Stars count victories.", len(b.base.Fleet), b.base.Hangars),
		last,
	} {
		target.DrawText(art.Small(fact, shopRow(war.Radar).X, planArea().Y+12+pitch*float64(index), art.Ink).Sized(16))
	}
}

func (b baseScreen) drawLastLoss(target scene.RenderTarget) {
	if losses := b.war.Roster.Losses; len(losses) > 0 {
		loss, left := losses[len(losses)-1], shopRow(war.Radar).X
		line := fmt.Sprintf("%s was lost on day %d.", loss.Record.Name(), loss.Day)
		target.DrawText(Plain(line, left, screenArea().Y+33, art.Danger))
		target.DrawText(Plain(Career(loss.Record)+".", left, screenArea().Y+51, art.Muted))
	}
}

func (b baseScreen) drawOffer(target scene.RenderTarget, item war.Item) {
	row := shopRow(item)
	left, right, y := row.X+42, BuyButton(item).X-10, row.Center().Y
	target.DrawShape(scene.Box.In(mathutil.Rect{X: row.X, Y: row.Y, Width: row.Width, Height: 1}, art.Line))
	target.DrawShape(iconOf(item, mathutil.Vector{X: row.X + 16, Y: y}))
	if obstacle := b.war.Bases.ItemObstacle(b.base, item); obstacle != "" {
		target.DrawText(Plain(obstacle, left, y+17, art.Warm))
		y -= 6
	}
	target.DrawText(art.Strong(item.String(), left, y-9, art.Ink).Sized(16))
	target.DrawText(Plain(fmt.Sprintf("you have %d", b.base.Owned(item)), right, y-9, art.Muted).Aligned(scene.Right))
	target.DrawText(Plain(purposeOf(item, b.war.Rules), left, y+8, art.Muted).Within(right - left))
}

func iconOf(item war.Item, at mathutil.Vector) scene.Shape {
	const radius = 15
	switch item {
	case war.Radar:
		return radarFigure.At(at, radius, art.Muted)
	case war.Hangar:
		return hangarFigure.At(at, radius, art.Muted)
	default:
		figure, color := craftLook(item)
		return figure.At(at, radius, color).Turned(-90)
	}
}

func purposeOf(item war.Item, rules war.Rules) string {
	if item == war.Lander && rules.IsWarMode {
		return "Brings supplies for research."
	}
	return [...]string{
		war.Radar:       "Sees further, and finds sooner.",
		war.Hangar:      "Room for one more craft.",
		war.Interceptor: "Shoots down flying saucers.",
		war.Bomber:      "Hits landed saucers and wrecks.",
		war.Lander:      fmt.Sprintf("Earns $%d a wreck, $%d a capture.", war.SalvageReward, war.CaptureReward),
	}[item]
}
