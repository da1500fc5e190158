package mapmaker

import (
	"missile-command/kit/art"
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
	art.DrawPanel(target, seasonPanel())
	name := strong(season.String(), area.X, area.Y+12, scene.Left, season.color())
	name.Size = 26
	target.DrawText(name)
	target.DrawText(strong("Time left: #", area.X+area.Width, area.Y+13, scene.Right, art.Ink).WithNumbers(left))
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
	year := small("# of # left in the year", area.Center().X, area.Y+area.Height-6, scene.Centered, art.Muted)
	target.DrawText(year.WithNumbers(max(yearTime-g.time, 0), yearTime))
}

// drawHand shows the element to place, its cost, and the buttons that pose it.
func (g *Game) drawHand(target scene.RenderTarget) {
	area := handPanel().Inset(padding)
	art.DrawPanel(target, handPanel())
	if g.yearIsOver() {
		target.DrawText(strong("The map is finished", area.Center().X, area.Center().Y, scene.Centered, art.Ink))
		return
	}
	look, right := g.hand.terrain.look(), area.X+area.Width
	target.DrawText(strong(look.name, area.X, area.Y+11, scene.Left, look.light))
	target.DrawText(strong("Takes #", right-26, area.Y+11, scene.Right, art.Ink).WithNumbers(g.hand.time))
	target.DrawShape(hourglassFigure.At(mathutil.Vector{X: right - 9, Y: area.Y + 11}, 10, g.Season().color()))
	g.drawElement(target, mathutil.Vector{X: area.Center().X, Y: area.Y + 112})
	g.drawButton(target, rotateButton(), "Rotate", "R · wheel · (X)")
	g.drawButton(target, mirrorButton(), "Mirror", "F · right-click · (Y)")
}

// drawElement draws the element as it is posed, around center. Of one that
// fits nowhere, only the cell that stands in for it is bright.
func (g *Game) drawElement(target scene.RenderTarget, center mathutil.Vector) {
	shape := g.hand.shape.posed(g.hand.move.Pose)
	first, last := shape.bounds()
	offset := center.Sub(mathutil.Lerp(cellArea(first).Center(), cellArea(last).Center(), 0.5))
	target.PushView(scene.View{Offset: offset, Zoom: 1})
	for _, step := range shape.steps() {
		opacity := 1.0
		if g.hand.shrunk && step != (Cell{}) {
			opacity = 0.2
		}
		drawTile(target, g.hand.terrain, cellArea(step), opacity)
	}
	target.PopView()
}

func (g *Game) drawButton(target scene.RenderTarget, area mathutil.Rect, label, keys string) {
	color, middle := art.DrawButton(target, area, area.Contains(g.mouse)), area.Center()
	target.DrawText(strong(label, middle.X, middle.Y-9, scene.Centered, color))
	help := small(keys, middle.X, middle.Y+12, scene.Centered, color.Faded(0.8))
	help.Size = 14
	target.DrawText(help)
}

// drawScores draws the table of seasons and missions. The season being played
// shows what it would earn if it ended now.
func (g *Game) drawScores(target scene.RenderTarget) {
	art.DrawPanel(target, scorePanel())
	y := scorePanel().Y + scoreHeading/2 + 2
	for mission := range SeasonCount {
		letter, _ := g.MissionTitle(mission)
		target.DrawText(small(letter, scoreColumn(mission), y, scene.Centered, art.Muted))
	}
	target.DrawShape(peakFigure.At(mathutil.Vector{X: scoreColumn(SeasonCount), Y: y}, 8, art.Muted))
	target.DrawText(small("Sum", leftEdge+leftWidth-padding, y, scene.Right, art.Muted))
	for season := range Season(SeasonCount) {
		row := scoreRow(season)
		switch {
		case int(season) < len(g.results):
			drawPoints(target, row, g.results[season], season.scores, art.Ink)
		case season == g.Season():
			target.DrawShape(scene.Box.In(row, season.color().Faded(0.12)))
			drawPoints(target, row, g.worth.in(season), season.scores, art.Muted)
		}
		target.DrawText(small(season.String(), leftEdge+padding, row.Center().Y, scene.Left, season.color()))
	}
	total := scoreRow(SeasonCount)
	target.DrawShape(scene.Box.In(mathutil.Rect{X: total.X, Y: total.Y + 2, Width: total.Width, Height: 1}, art.Line))
	total.Y += 6
	target.DrawText(small("Earned", leftEdge+padding, total.Center().Y, scene.Left, art.Warm))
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
			target.DrawText(small("#", scoreColumn(mission), y, scene.Centered, color).WithNumbers(earned))
		}
	}
	target.DrawText(small("#", scoreColumn(SeasonCount), y, scene.Centered, color).WithNumbers(points.Mountains))
	target.DrawText(strong("#", leftEdge+leftWidth-padding, y, scene.Right, color).WithNumbers(points.Total()))
}
