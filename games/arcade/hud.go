package arcade

import (
	"fmt"
	"strconv"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The HUD fills the margins beside the field. The figures are on the right,
// where the inspector does not cover them.
const (
	padding      = 22
	columnWidth  = marginWidth - 2*padding
	rightColumn  = scene.Width - marginWidth + padding
	firstLine    = 76
	baseNameLine = scene.Height - 14

	marginColor scene.Color = 0x0A0D24FF
)

func (b *Battle) drawHUD(target scene.RenderTarget) {
	for _, x := range [...]float64{-art.Overscan, scene.Width - marginWidth} {
		margin := mathutil.Rect{X: x, Y: -art.Overscan, Width: marginWidth + art.Overscan, Height: scene.Height + 2*art.Overscan}
		target.DrawShape(scene.Box.In(margin, marginColor))
		art.DrawFrame(target, margin, 1.5, art.Line)
	}
	b.team.drawLegend(target, b.options.Names, b.ButtonPerBase())
	b.drawFigures(target)
	b.drawBank(target)
	b.drawMagazines(target)
	for _, base := range b.bases {
		b.drawBaseLabel(target, base)
	}
}

// label returns a small heading that starts at x.
func label(content string, x, y float64) scene.Text {
	return art.Heading(content, x, y, 15).Aligned(scene.Left).Colored(art.Muted)
}

// drawFigure draws a large number under its name.
func drawFigure(target scene.RenderTarget, name string, x, y float64, figure string, color scene.Color) {
	target.DrawText(label(name, x, y))
	target.DrawText(art.Strong(figure, x, y+32, color).Sized(34).Within(columnWidth))
}

func (b *Battle) drawFigures(target scene.RenderTarget) {
	const pitch, secondColumn = 92, rightColumn + 104
	incoming := b.attack.waiting() + scene.Count[Weapon](&b.scene)
	drawFigure(target, "SCORE", rightColumn, firstLine, strconv.Itoa(b.score), art.Ink)
	drawFigure(target, "WAVE", rightColumn, firstLine+pitch, strconv.Itoa(b.Wave()), art.Ink)
	drawFigure(target, "POINTS", secondColumn, firstLine+pitch, fmt.Sprintf("×%d", b.attack.wave.multiplier()), art.Warm)
	drawFigure(target, "CITIES", rightColumn, firstLine+2*pitch, strconv.Itoa(b.Cities()), art.Accent)
	drawFigure(target, "TO STOP", secondColumn, firstLine+2*pitch, strconv.Itoa(incoming), b.Scheme().Enemy)
}

// drawBank shows the way to the next bonus city, and those in reserve.
func (b *Battle) drawBank(target scene.RenderTarget) {
	const top = 366
	target.DrawText(label("BONUS CITY", rightColumn, top))
	bar := mathutil.Rect{X: rightColumn, Y: top + 18, Width: columnWidth, Height: 6}
	art.DrawBar(target, bar, float64(b.score%pointsPerBonusCity)/pointsPerBonusCity, art.Good)
	next := (b.score/pointsPerBonusCity + 1) * pointsPerBonusCity
	target.DrawText(art.Small(fmt.Sprintf("Next at %d", next), rightColumn, top+42, art.Muted).Sized(16))
	if b.banked > 0 {
		drawSkyline(target, mathutil.Vector{X: rightColumn + 14, Y: top + 66}, 14)
		target.DrawText(art.Small(fmt.Sprintf("%d in reserve", b.banked), rightColumn+38, top+72, art.Good).Sized(16))
	}
}

// drawMagazines draws a row of missiles for each base, after its key.
func (b *Battle) drawMagazines(target scene.RenderTarget) {
	const top, down, across, indent = 502, 36, 15.5, 36
	target.DrawText(label("MISSILES", rightColumn, top))
	for row, base := range b.bases {
		y := top + down*float64(row+1)
		ui.DrawKey(target, b.options.Names.Of(base.key), mathutil.Vector{X: rightColumn, Y: y}, art.Ink)
		for place := range fullStock {
			color := base.color()
			if place >= base.stock {
				color = art.Line
			}
			target.DrawShape(rocketFigure.At(mathutil.Vector{X: rightColumn + indent + across*float64(place), Y: y}, 10, color))
		}
	}
}

// drawBaseLabel shows a base's key under it, or a warning if one is due.
func (b *Battle) drawBaseLabel(target scene.RenderTarget, base *Base) {
	at := mathutil.Vector{X: b.View().Apply(base.position).X, Y: baseNameLine}
	switch {
	case !b.Armed() || base.stock > lowStock:
		name := b.options.Names.Of(base.key)
		ui.DrawKey(target, name, at.Sub(mathutil.Vector{X: ui.KeyWidth(name) / 2}), art.Ink)
	case base.stock > 0:
		target.DrawText(art.Caption("LOW", at.X, at.Y).Colored(art.Warm))
	default:
		target.DrawText(art.Caption("OUT", at.X, at.Y).Colored(art.Danger))
	}
}
