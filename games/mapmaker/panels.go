package mapmaker

import (
	"fmt"
	"strconv"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const hourglassFigure scene.Figure = "M 14 0 L 86 0 L 86 16 L 57 50 L 86 84 L 86 100 L 14 100 L 14 84 L 43 50 L 14 16"

// color returns the colour that stands for the season.
func (s Season) color() scene.Color {
	return [...]scene.Color{art.Good, art.Warm, art.Fire, art.Accent}[s]
}

// drawSeason shows the time left as hourglasses. Those that the element in
// hand will cost are underlined.
func (g *Game) drawSeason(target scene.RenderTarget) {
	area, season := seasonPanel().Inset(padding), g.Season()
	left := max(season.end()-g.time, 0)
	target.DrawText(art.Strong(season.String(), area.X, area.Y+12, season.color()).Sized(26))
	target.DrawText(art.Strong(fmt.Sprintf("Time left: %d", left), area.X+area.Width, area.Y+13, art.Ink).Aligned(scene.Right))
	pitch := area.Width / seasonTime
	for index := range seasonTime {
		center := mathutil.Vector{X: area.X + pitch*(float64(index)+0.5), Y: area.Y + 48}
		color := art.Line
		if index < left {
			color = season.color()
		}
		target.DrawShape(hourglassFigure.At(center, 11, color))
		if index < left && index >= left-g.hand.time {
			target.DrawShape(scene.Box.In(mathutil.Rect{X: center.X - 11, Y: center.Y + 15, Width: 22, Height: 3}, art.Ink))
		}
	}
	year := fmt.Sprintf("%d of %d left in the year", max(yearTime-g.time, 0), yearTime)
	target.DrawText(art.Small(year, area.Center().X, area.Y+area.Height-6, art.Muted).Aligned(scene.Centered))
}

// drawHand shows the element to place, its cost, and the buttons that pose it.
func (g *Game) drawHand(target scene.RenderTarget) {
	area := handPanel().Inset(padding)
	if g.yearIsOver() {
		target.DrawText(art.Strong("The map is finished", area.Center().X, area.Center().Y, art.Ink).Aligned(scene.Centered))
		return
	}
	look, right := g.hand.terrain.look(), area.X+area.Width
	target.DrawText(art.Strong(look.name, area.X, area.Y+11, look.light))
	target.DrawText(art.Strong(fmt.Sprintf("Takes %d", g.hand.time), right-26, area.Y+11, art.Ink).Aligned(scene.Right))
	target.DrawShape(hourglassFigure.At(mathutil.Vector{X: right - 9, Y: area.Y + 11}, 10, g.Season().color()))
	g.drawElement(target, mathutil.Vector{X: area.Center().X, Y: area.Y + 112})
	g.drawButton(target, rotateButton().Area, "Rotate", g.names.Fill("{r} · (X)"), "Wheel")
	g.drawButton(target, mirrorButton().Area, "Mirror", g.names.Fill("{f} · (Y)"), g.names.Of(scene.MouseRight))
}

// drawElement draws the element as it is posed, around center. Of one that
// fits nowhere, only the cell that stands in for it is bright.
func (g *Game) drawElement(target scene.RenderTarget, center mathutil.Vector) {
	shape := g.hand.shape.posed(g.hand.move.Pose)
	first, last := shape.bounds()
	offset := center.Sub(mathutil.Lerp(cellArea(first).Center(), cellArea(last).Center(), 0.5))
	target.PushView(scene.View{Offset: offset, Zoom: 1})
	for _, step := range shape {
		opacity := 1.0
		if g.hand.shrunk && step != (Cell{}) {
			opacity = 0.2
		}
		drawTile(target, g.hand.terrain, cellArea(step), opacity)
	}
	target.PopView()
}

// drawButton gives the mouse a line of its own, because its names are long.
func (g *Game) drawButton(target scene.RenderTarget, area mathutil.Rect, label, keys, mouse string) {
	const keysWidth = 48
	color, inner := ui.Button{Area: area, Label: label, Size: 19, Detail: mouse, Selected: area.Contains(g.mouse)}.Draw(target), area.Inset(panelGap)
	target.DrawText(art.Small(keys, inner.X+inner.Width, inner.Center().Y-11, color).Aligned(scene.Right).Within(keysWidth))
}

// drawScores draws the table of seasons and missions. The season being played
// shows what it would earn if it ended now.
func (g *Game) drawScores(target scene.RenderTarget) {
	y := scorePanel().Y + scoreHeading/2 + 2
	for mission := range SeasonCount {
		letter, _ := g.missionTitle(mission)
		target.DrawText(art.Small(letter, scoreColumn(mission), y, art.Muted).Aligned(scene.Centered))
	}
	target.DrawShape(peakFigure.At(mathutil.Vector{X: scoreColumn(SeasonCount), Y: y}, 8, art.Muted))
	target.DrawText(art.Small("Sum", leftEdge+leftWidth-padding, y, art.Muted).Aligned(scene.Right))
	for season := range Season(SeasonCount) {
		row := scoreRow(season)
		switch {
		case int(season) < len(g.results):
			drawPoints(target, row, g.results[season], season.scores, art.Ink)
		case season == g.Season():
			target.DrawShape(scene.Box.In(row, season.color().Faded(0.12)))
			drawPoints(target, row, g.worth.in(season), season.scores, art.Muted)
		}
		target.DrawText(art.Small(season.String(), leftEdge+padding, row.Center().Y, season.color()))
	}
	total := scoreRow(SeasonCount)
	target.DrawShape(scene.Box.In(mathutil.Rect{X: total.X, Y: total.Y + 2, Width: total.Width, Height: 1}, art.Line))
	total.Y += 6
	target.DrawText(art.Small("Earned", leftEdge+padding, total.Center().Y, art.Warm))
	drawPoints(target, total, g.Earned(), func(int) bool { return true }, art.Warm)
}

// scoreColumn returns the middle of a mission's column. The mountains follow D.
func scoreColumn(index int) float64 {
	const first, pitch = 104, 30
	return first + pitch*float64(index)
}

// drawPoints fills a row of the table, leaving out the missions that do not count.
func drawPoints(target scene.RenderTarget, row mathutil.Rect, points Points, counts func(mission int) bool, color scene.Color) {
	y := row.Center().Y
	for mission, earned := range points.Missions {
		if counts(mission) {
			target.DrawText(art.Small(strconv.Itoa(earned), scoreColumn(mission), y, color).Aligned(scene.Centered))
		}
	}
	target.DrawText(art.Small(strconv.Itoa(points.Mountains), scoreColumn(SeasonCount), y, color).Aligned(scene.Centered))
	target.DrawText(art.Strong(strconv.Itoa(points.Total()), leftEdge+leftWidth-padding, y, color).Aligned(scene.Right))
}
