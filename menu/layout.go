package menu

import (
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	middle = scene.Width / 2

	buttonHeight = 42
	buttonGap    = 7
	labelSize    = 20

	// A column of items, under a large title.
	titleLine    = 118
	titleWidth   = scene.Width - 120
	subtitleLine = 180
	columnTop    = 226
	columnHeight = 430
	columnWidth  = 300
	settingWidth = 560
	arrowReach   = 56 // from the middle of a value to its arrows

	// A row of items, under a page.
	pageTitleLine = 52
	rowTop        = 606
	rowWidth      = 230

	arrowFigure scene.Figure = "M 90 50 L 20 100 L 20 0"
)

// Draw draws the menu.
func (m *Menu) Draw(target scene.RenderTarget) {
	m.draw(target)
	if m.body != nil {
		m.body.Draw(target)
		target.DrawText(art.Heading(m.Title, middle, pageTitleLine, 38))
	} else {
		m.drawTitle(target)
	}
	for index, item := range m.Items {
		if index >= len(m.cards) {
			drawItem(target, item, m.area(index), index == m.selected)
		}
	}
}

func (m *Menu) drawTitle(target scene.RenderTarget) {
	glow := mathutil.Rect{X: middle - 520, Y: titleLine - 110, Width: 1040, Height: 220}
	target.DrawShape(scene.Glow.In(glow, art.Accent.Faded(0.2)))
	target.DrawText(art.Heading(m.Title, middle, titleLine, 68).Within(titleWidth))
	target.DrawText(art.Caption(m.Subtitle, middle, subtitleLine).Colored(art.Warm).Within(titleWidth))
}

func drawItem(target scene.RenderTarget, item Item, area mathutil.Rect, selected bool) {
	button := ui.Button{Area: area, Label: item.Label, Size: labelSize, Selected: selected}
	if item.Value != nil {
		button.Value = item.Value()
	}
	color := button.Draw(target)
	if item.Value != nil && item.Adjust != nil {
		value, reach := mathutil.Vector{X: area.X + area.Width - ui.ValueInset, Y: area.Center().Y}, mathutil.Vector{X: arrowReach}
		target.DrawShape(arrowFigure.At(value.Add(reach), 7, color))
		target.DrawShape(arrowFigure.At(value.Sub(reach), 7, color).Turned(180))
	}
}

// area returns where an item's button is.
func (m *Menu) area(index int) mathutil.Rect {
	if index < len(m.areas) {
		return m.areas[index]
	}
	if m.body != nil {
		pitch := min(rowWidth+2*buttonGap, pageWidth/float64(len(m.Items)))
		left := middle - pitch*float64(len(m.Items))/2 + buttonGap
		return mathutil.Rect{X: left + pitch*float64(index), Y: rowTop, Width: pitch - 2*buttonGap, Height: buttonHeight}
	}
	width := float64(columnWidth)
	if m.Items[0].Value != nil {
		width = settingWidth
	}
	pitch := min(buttonHeight+buttonGap, columnHeight/float64(len(m.Items)))
	return mathutil.Rect{X: middle - width/2, Y: columnTop + pitch*float64(index), Width: width, Height: pitch - buttonGap}
}

// stepFor returns -1 for a click on the selected setting's left arrow, and 1
// for a click anywhere else on it.
func (m *Menu) stepFor(click mathutil.Vector) int {
	area := m.area(m.selected)
	value := area.X + area.Width - ui.ValueInset
	if click.X < value && click.X > value-2*arrowReach {
		return -1
	}
	return 1
}
