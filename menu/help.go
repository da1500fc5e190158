package menu

import (
	"slices"
	"strings"

	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Help returns the screen that shows instructions, above a row of items.
func Help(frame Frame, instructions Instructions, back func() scene.Screen, items ...Item) *Menu {
	help := &Menu{Frame: frame, Title: strings.ToUpper(instructions.Title), Items: items, Back: back}
	help.body = helpPage{instructions, help}
	return help
}

const (
	pageLeft    = 70
	pageWidth   = scene.Width - 2*pageLeft
	pageTop     = 92
	pageHeight  = 498
	pagePadding = 28
	sightWidth  = (pageWidth - 2*pagePadding) / 2
)

type helpPage struct {
	Instructions
	menu *Menu
}

func (h helpPage) Draw(target scene.RenderTarget) {
	const roomiestLine, extraLines = 32, 4 // a gap, the heading, pausing and the footer
	legendLines := float64(len(h.Legend) + len(h.Legend)%2)
	if legendLines > 0 {
		legendLines += 0.4 // a gap below it
	}
	lines := legendLines + float64(len(h.Rules)+len(h.Controls)+extraLines)
	pitch := min((pageHeight-pagePadding)/lines, roomiestLine)
	height := pitch*lines + pagePadding
	panel := mathutil.Rect{X: pageLeft, Y: pageTop + (pageHeight-height)/2, Width: pageWidth, Height: height}
	art.DrawPanel(target, panel)

	y := panel.Y + pagePadding/2 + pitch/2
	for index, sight := range h.Legend {
		drawSight(target, sight, mathutil.Vector{X: pageLeft + pagePadding + sightWidth*float64(index%2), Y: y + pitch/2 + 2*pitch*float64(index/2)})
	}
	y += pitch * legendLines
	var rules ui.Paragraph
	for _, rule := range h.Rules {
		rules = append(rules, art.Body(rule, pageLeft+pagePadding, y).Within(pageWidth-2*pagePadding))
		y += pitch
	}
	rules.Evened().Draw(target)
	target.DrawShape(scene.Box.In(mathutil.Rect{X: pageLeft + pagePadding, Y: y, Width: pageWidth - 2*pagePadding, Height: 1}, art.Line))
	h.controls(y+pitch, pitch).Evened().Draw(target)
}

// controls returns the cells of the table of controls, from top down.
func (h helpPage) controls(top, pitch float64) ui.Paragraph {
	names := h.menu.Names
	rows := append(slices.Clone(h.Controls),
		info.Control{Action: "Pause", Mouse: "Top left corner", Keyboard: names.Fill("Esc or {p}"), Gamepad: "Start"},
		info.Control{
			Action:   "Inspector, mute, full screen",
			Keyboard: names.Fill("{f3}, {m}, {f11}"), Gamepad: "Back (inspector)",
		})
	cells := controlRow(info.Control{Mouse: "Mouse", Keyboard: "Keyboard", Gamepad: "Gamepad"}, top, art.Accent)
	for index, control := range rows {
		cells = append(cells, controlRow(control, top+pitch*float64(index+1), art.Ink)...)
	}
	return cells
}

// drawSight draws a picture and its line, from the middle of their left edge.
func drawSight(target scene.RenderTarget, sight info.Sight, left mathutil.Vector) {
	const pictureWidth, gap, rowPitch = 72, 12, 20
	if sight.Picture != nil {
		ui.Through(scene.View{Offset: left.Add(mathutil.Vector{X: pictureWidth / 2}), Zoom: 1}, sight.Picture.Draw).Draw(target)
	}
	ui.Wrap(art.Body(sight.Line, left.X+pictureWidth+gap, left.Y).Sized(17), sightWidth-pictureWidth-2*gap, rowPitch).Centered().Draw(target)
}

func controlRow(control info.Control, y float64, color scene.Color) (cells ui.Paragraph) {
	const cellWidth = (pageWidth - 2*pagePadding) / 4.0
	for column, content := range [...]string{control.Action, control.Mouse, control.Keyboard, control.Gamepad} {
		text := art.Body(content, pageLeft+pagePadding+cellWidth*float64(column), y).Sized(17).Colored(color).Within(cellWidth - 12)
		if column == 0 {
			text.Color = art.Muted
		}
		cells = append(cells, text)
	}
	return cells
}
