package geoscape

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	screenPadding = 24
	hangarsTop    = 84 // from the top of the screen
	hangarHeight  = 92
	shopTop       = 196
	shopRowHeight = 54
	buyWidth      = 140

	radarFigure  scene.Figure = "M 10 14 L 82 72 Q 50 96 22 74 Q -2 48 10 14 M 42 40 L 68 14 L 74 20 L 48 46 O 76 12 10 M 30 76 L 46 80 L 62 100 L 16 100"
	hangarFigure scene.Figure = "M 0 88 L 0 56 Q 8 14 50 14 Q 92 14 100 56 L 100 88 L 76 88 L 76 52 L 24 52 L 24 88"
)

func baseScreen() mathutil.Rect { return mathutil.Rect{X: 95, Y: 54, Width: 740, Height: 480} }

// shopRow returns the line of the base screen that sells an item.
func shopRow(item Item) mathutil.Rect {
	row := baseScreen().Inset(screenPadding)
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
	area := BuyButton(Radar)
	area.Y = baseScreen().Y + screenPadding
	return append(list, button{Button: controls.Button{Area: area}, action: Close, label: "Close"})
}

func (b *Base) drawScreen(target scene.RenderTarget) {
	screen := baseScreen()
	target.DrawShape(scene.Box.In(MapArea(), art.Deep.Faded(0.55)))
	target.DrawShape(scene.Box.In(screen, plateColor)) // or names on the map would show through
	art.DrawPanel(target, screen)
	left := screen.X + screenPadding
	target.DrawShape(baseFigure.At(mathutil.Vector{X: left + 18, Y: screen.Y + 42}, 18, art.Accent))
	target.DrawText(art.Strong(b.name, left+52, screen.Y+32, art.Ink).Sized(24))
	radar := fmt.Sprintf("Radar range %.0f   ·   %d%% chance in each sweep to find a saucer", b.Radius(), b.detectionPercent())
	target.DrawText(plain(radar, left+52, screen.Y+58, art.Muted))
	b.drawHangars(target)
	for item := range itemCount {
		b.drawOffer(target, item)
	}
}

// hangarBay returns where the base screen shows a hangar.
func hangarBay(index int) mathutil.Rect {
	const gap = 8
	inner := baseScreen().Inset(screenPadding)
	pitch := (inner.Width + gap) / mostHangars
	return mathutil.Rect{X: inner.X + pitch*float64(index), Y: baseScreen().Y + hangarsTop, Width: pitch - gap, Height: hangarHeight}
}

func (b *Base) drawHangars(target scene.RenderTarget) {
	for index := range mostHangars {
		bay := hangarBay(index)
		middle := bay.Center()
		art.DrawFrame(target, bay, 1, art.Line.Faded(0.7))
		if index >= b.hangars {
			target.DrawText(plain("not built", middle.X, middle.Y, art.Muted.Faded(0.5)).Aligned(scene.Centered))
			continue
		}
		target.DrawShape(scene.Box.In(bay, art.Line.Faded(0.45)))
		if index >= len(b.fleet()) {
			target.DrawText(plain("empty hangar", middle.X, middle.Y, art.Muted).Aligned(scene.Centered))
		}
	}
	for index, craft := range b.fleet() {
		middle, model := hangarBay(index).Center(), craft.kind.model()
		target.DrawShape(model.figure.At(middle.Sub(mathutil.Vector{Y: 20}), 17, model.color).Turned(-90))
		target.DrawText(plain(craft.kind.String(), middle.X, middle.Y+12, art.Ink).Aligned(scene.Centered))
		target.DrawText(plain(craft.StateName(), middle.X, middle.Y+31, art.Muted).Aligned(scene.Centered))
	}
}

func (b *Base) drawOffer(target scene.RenderTarget, item Item) {
	row := shopRow(item)
	y := row.Center().Y
	target.DrawShape(scene.Box.In(mathutil.Rect{X: row.X, Y: row.Y, Width: row.Width, Height: 1}, art.Line))
	target.DrawShape(item.icon(mathutil.Vector{X: row.X + 18, Y: y}))
	target.DrawText(art.Strong(item.String(), row.X+52, y-10, art.Ink).Sized(17))
	target.DrawText(plain(fmt.Sprintf("you have %d", b.Owned(item)), row.X+180, y-10, art.Muted))
	target.DrawText(plain(item.purpose(), row.X+52, y+11, art.Muted))
	target.DrawText(plain(b.obstacle(item), BuyButton(item).X-margin, y-10, art.Warm).Aligned(scene.Right))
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
		Radar:       "Sees further, and finds saucers sooner. Craft fly only within its range.",
		Hangar:      "Room for one more craft.",
		Interceptor: "Shoots down flying saucers. The wreck must still be dealt with.",
		Bomber:      "Destroys landed saucers and wrecks.",
		Lander:      fmt.Sprintf("Salvages a wreck for $%d, but takes longer than a bomber.", SalvageReward),
	}[i]
}
