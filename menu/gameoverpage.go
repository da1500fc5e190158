package menu

import (
	"fmt"
	"slices"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// gameOverPage draws what [GameOver] has to say.
type gameOverPage struct{ *GameOver }

// Where an outcome's summary stands.
const summaryLeft, summaryTop, summaryWidth = 50, 142, 640

func (p gameOverPage) Draw(target scene.RenderTarget) {
	const linePitch = 36
	top, lines := 100.0, p.outcome.Lines
	if p.Remark != "" {
		lines = append(slices.Clone(lines), p.Remark)
	}
	if p.outcome.Summary != nil {
		top, lines = 76, nil
		p.drawSummary(target)
		target.DrawText(art.Body(p.Remark, middle, summaryTop-14).Colored(art.Warm).Aligned(scene.Centered).Within(pageWidth))
	} else if p.placing == nil {
		top = 270 - linePitch*float64(len(lines))/2
	}
	title := art.Heading(p.outcome.Title, middle, top, 72).Colored(art.Danger).Within(pageWidth)
	if p.outcome.Won {
		title.Color = art.Good
	}
	target.DrawText(title)
	var words ui.Paragraph
	for index, line := range lines {
		text := art.Body(line, middle, top+76+linePitch*float64(index))
		words = append(words, text.Sized(24).Aligned(scene.Centered).Within(pageWidth))
	}
	words.Evened().Draw(target)
	if p.placing != nil {
		p.drawTable(target)
	}
}

func (p gameOverPage) drawSummary(target scene.RenderTarget) {
	corner := mathutil.Vector{X: summaryLeft, Y: summaryTop}
	if p.placing == nil {
		corner.X = middle - summaryWidth/2
	}
	ui.Through(scene.View{Offset: corner, Zoom: 1}, p.outcome.Summary.Draw).Draw(target)
}

// drawUnder writes text centred under a table from y down, and returns where the next line goes.
func drawUnder(target scene.RenderTarget, table mathutil.Rect, y float64, text scene.Text) float64 {
	text.Position = mathutil.Vector{X: table.Center().X, Y: y}
	pitch := 1.45 * text.Size
	lines := ui.Wrap(text.Aligned(scene.Centered), 2*(scene.Width-summaryLeft-text.Position.X), pitch)
	lines.Draw(target)
	return y + pitch*float64(len(lines))
}

func (p gameOverPage) drawTable(target scene.RenderTarget) {
	prompt := "Type or paste your name, or leave it empty, and press Enter."
	const padHelp = "Gamepad: up and down change the letter, right adds one, left removes one, A is done."
	area := mathutil.Rect{X: middle - tableWidth/2, Y: 246, Width: tableWidth, Height: tableHeight}
	if p.outcome.Summary != nil {
		area = mathutil.Rect{X: summaryLeft + summaryWidth + tableGap, Y: 160, Width: scene.Width - 2*summaryLeft - summaryWidth - tableGap, Height: tableHeight}
	}
	shown := table{title: "High scores", area: area, entries: slices.Clone(p.placing.List), marked: p.placing.Place}
	if p.placing.Err != nil {
		shown.problem = fmt.Errorf("not saved: %w", p.placing.Err)
	}
	if p.name != nil && p.waitTicks == 0 && shown.marked >= 0 {
		shown.entries[shown.marked].Name = p.name.String() + "_"
		if p.name.offered {
			prompt = "Press Enter to keep this name, or type another."
		}
		if p.outcome.Score > 0 {
			prompt = "You made the list! " + prompt
		}
		y := drawUnder(target, area, area.Y+tableHeight+30, art.Body(prompt, 0, 0).Colored(art.Accent))
		drawUnder(target, area, y, art.Small(padHelp, 0, 0, art.Muted))
	}
	shown.Draw(target)
}
