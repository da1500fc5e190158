package mapmaker

import (
	"strconv"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The summary fills the room that info.Outcome gives it: the map on the left,
// and the points on the right.
const (
	summaryWidth   = 640
	summaryHeight  = 440
	summaryMapSide = summaryWidth - leftWidth - padding - panelGap
	summaryMapTop  = 66
	summaryTable   = summaryWidth - leftWidth // its left edge
)

// Summary returns the result of the year: the map beside its points.
func (g *Game) Summary() scene.Drawable { return ui.Still(g.drawSummary) }

func (g *Game) drawSummary(target scene.RenderTarget) {
	art.DrawPanel(target, mathutil.Rect{Width: summaryWidth, Height: summaryHeight})
	target.DrawText(art.Caption("YOUR MAP", padding+summaryMapSide/2, summaryMapTop/2))

	const zoom = float64(summaryMapSide) / mapSide
	target.PushView(scene.View{Offset: mathutil.Vector{X: padding - mapLeft*zoom, Y: summaryMapTop - mapTop*zoom}, Zoom: zoom})
	drawBoard(target, &g.board, func(Cell) bool { return true })
	for peak := range scene.All[*peak](&g.scene) {
		peak.Draw(target)
	}
	target.PopView()

	target.PushView(scene.View{Offset: mathutil.Vector{X: summaryTable - leftEdge, Y: padding - scorePanel().Y}, Zoom: 1})
	g.drawScores(target)
	target.PopView()
	g.drawMissionTotals(target)
}

// drawMissionTotals names the columns of the table, each with what it earned.
func (g *Game) drawMissionTotals(target scene.RenderTarget) {
	const top, pitch, left, indent = 262, 32, summaryTable + padding, 28
	drawRow := func(row int, title string, points int) {
		y := top + pitch*float64(row)
		target.DrawText(art.Body(title, left+indent, y))
		target.DrawText(art.Strong(strconv.Itoa(points), summaryWidth-padding, y, art.Warm).Aligned(scene.Right))
	}
	earned := g.Earned()
	for mission, points := range earned.Missions {
		letter, title := g.missionTitle(mission)
		target.DrawText(art.Strong(letter, left, top+pitch*float64(mission), art.Muted))
		drawRow(mission, title, points)
	}
	target.DrawShape(peakFigure.At(mathutil.Vector{X: left + 7, Y: top + pitch*mountainCard}, 9, art.Muted))
	drawRow(mountainCard, "Mountains", earned.Mountains)
}
