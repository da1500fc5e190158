package geoscape

import (
	"fmt"
	"strconv"

	"missile-command/games/geoscape/internal/status"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The panel to the right of the map.
const (
	panelLeft    = mapWidth + margin
	panelRight   = scene.Width - margin
	scoreMiddle  = 1136 // the score to beat stands under it
	lineHeight   = 19
	countriesTop = 140
	newsTop      = countriesTop + lineHeight*(world.MostCountries+2) + 4
)

func (c *Campaign) drawPanel(target scene.RenderTarget) {
	if c.mode < watching {
		c.drawWorldFacts(target)
		c.drawStages(target)
	} else {
		c.war.drawCalendar(target)
		drawFigure(target, panelLeft, "FUNDS", dollars(c.war.funds), art.Warm)
		drawFigure(target, panelLeft+124, "INCOME A DAY", dollars(c.war.income()), art.Good)
		c.war.drawNews(target)
	}
	if c.stage == Finished {
		c.drawNations(target)
	}
}

func (c *Campaign) drawWorldFacts(target scene.RenderTarget) {
	target.DrawText(art.Strong("NEW WORLD", panelLeft, 26, art.Ink).Sized(20))
	if c.stage >= SeaStage {
		drawFigure(target, panelLeft, "CONTINENTS", strconv.Itoa(c.war.world.Continents), art.Ink)
	}
	if c.stage == Finished {
		drawFigure(target, panelLeft+124, "INCOME A DAY", dollars(c.war.income()), art.Good)
	}
}

func (c *Campaign) drawStages(target scene.RenderTarget) {
	drawSection(target, "HOW IT IS MADE", newsTop)
	for stage, name := range [...]string{"Noise", "Continents", "Erosion", "Sea", "Terrain", "Capitals", "Borders"} {
		y, color := newsTop+8+(lineHeight+2)*float64(stage+1), art.Muted.Faded(0.5)
		if Stage(stage) == c.stage {
			color = art.Accent
		} else if Stage(stage) < c.stage {
			color = art.Ink
		}
		target.DrawText(plain(strconv.Itoa(stage+1), panelLeft, y, color))
		target.DrawText(plain(name, panelLeft+24, y, color))
	}
}

func (w *War) drawCalendar(target scene.RenderTarget) {
	target.DrawText(art.Strong(fmt.Sprintf("DAY %d / %d", w.Day(), w.rules.days), panelLeft, 26, art.Ink).Sized(20))
	target.DrawText(art.Strong(fmt.Sprintf("SCORE %d", w.score()), scoreMiddle, 15, art.Ink).Sized(smallText).Aligned(scene.Centered))
	art.DrawBar(target, mathutil.Rect{X: panelLeft, Y: 47, Width: panelRight - panelLeft, Height: 5}, float64(w.ticks)/float64(w.rules.days*dayTicks), art.Accent)
}

func drawFigure(target scene.RenderTarget, x float64, caption, figure string, color scene.Color) {
	target.DrawText(art.Strong(caption, x, 76, art.Muted).Sized(smallText))
	target.DrawText(art.Strong(figure, x, 102, color).Sized(26))
}

func drawSection(target scene.RenderTarget, title string, y float64) {
	target.DrawText(art.Strong(title, panelLeft, y, art.Muted).Sized(smallText))
	target.DrawShape(scene.Box.In(mathutil.Rect{X: panelLeft, Y: y + 12, Width: panelRight - panelLeft, Height: 1}, art.Line))
}

// drawNations lists the nations, and marks the one that is pointed at.
func (c *Campaign) drawNations(target scene.RenderTarget) {
	w := c.war
	drawSection(target, "COUNTRIES", countriesTop)
	losses := plain(fmt.Sprintf("%d fallen, lose at %d", w.Collapsed(), w.fatalCollapses()), panelRight, countriesTop, art.Muted).Aligned(scene.Right)
	if w.Collapsed() > 0 {
		losses.Color = art.Danger
	}
	target.DrawText(losses)
	if index, ok := c.PointedCountry(); ok {
		target.DrawShape(scene.Box.In(w.nationRow(index), art.Line.Faded(0.7)))
	}
	for index := range w.nations {
		w.nations[index].drawRow(target, w.nationRow(index).Center().Y)
	}
}

// nationRow returns a nation's line in the list.
func (w *War) nationRow(index int) mathutil.Rect {
	const roomiest = 26
	pitch := min(lineHeight*world.MostCountries/float64(len(w.nations)), roomiest)
	return mathutil.Rect{X: panelLeft - 6, Y: countriesTop + 18 + pitch*float64(index), Width: panelRight - panelLeft + 12, Height: pitch}
}

func (n *Nation) drawRow(target scene.RenderTarget, y float64) {
	target.DrawShape(scene.Disc.At(mathutil.Vector{X: panelLeft + 5, Y: y}, 6, n.color))
	if n.Collapsed() {
		target.DrawText(plain(n.Name, panelLeft+18, y, art.Muted.Faded(0.6)))
		target.DrawText(plain("collapsed", panelRight, y, AlienColor).Aligned(scene.Right))
		return
	}
	color := art.Good
	if n.support <= supportPerRaid {
		color = art.Danger // the next raid is the last
	} else if n.support <= 2*supportPerRaid {
		color = art.Warm
	}
	if n.atRisk() {
		drawWarning(target, mathutil.Vector{X: panelLeft + 122, Y: y}, 7)
	}
	target.DrawText(plain(n.Name, panelLeft+18, y, art.Ink).Within(94))
	art.DrawBar(target, mathutil.Rect{X: panelLeft + 134, Y: y - 3, Width: 62, Height: 6}, float64(n.support)/fullSupport, color)
	target.DrawText(plain(dollars(n.payment()), panelRight, y, art.Ink).Aligned(scene.Right))
}

// headline returns the words for a piece of news, and their colour.
func headline(kind HappeningKind) (string, scene.Color) {
	switch kind {
	case Raided:
		return "Funding cut", art.Danger
	case Fell:
		return "Collapsed", AlienColor
	case ShotDown:
		return "Shot down", art.Accent
	case Bombed:
		return "Bombed", art.Ink
	case Salvaged:
		return "Salvaged", art.Good
	case Rescued:
		return "Wreck rescued", art.Warm
	case Founded:
		return "Base built", art.Accent
	case Captured:
		return "Captured", art.Good
	case status.CraftLost:
		return "Interceptor lost", art.Danger
	case status.Researched:
		return "Research done", art.Good
	case status.BaseFound:
		return "Base found", art.Warm
	case status.BaseAttacked:
		return "Base attacked", art.Warm
	default:
		return "", art.Ink
	}
}

func (w *War) drawNews(target scene.RenderTarget) {
	drawSection(target, "EVENTS", newsTop)
	target.DrawText(plain("by day, newest first", panelRight, newsTop, art.Muted).Aligned(scene.Right))
	shown := w.news
	if w.conflict != nil { // research needs the room
		const mostShown = 4
		shown = shown[max(len(shown)-mostShown, 0):]
		w.drawLabProgress(target)
	}
	for index, news := range shown {
		y, where := newsTop+8+lineHeight*float64(len(shown)-index), "at sea"
		if nation := w.nationAt(news.Place); nation != nil {
			where = nation.Name
		}
		target.DrawText(plain(strconv.Itoa(news.Day), panelLeft, y, art.Muted))
		words, color := headline(news.Kind)
		target.DrawText(plain(words, panelLeft+24, y, color))
		target.DrawText(plain(where, panelRight, y, art.Muted).Aligned(scene.Right))
	}
}

// The screen is dense, so most of its text is of the smallest size.
const smallText = 14

func plain(content string, x, y float64, color scene.Color) scene.Text {
	return art.Small(content, x, y, color).Sized(smallText)
}

func dollars(amount int) string { return fmt.Sprintf("$%d", amount) }
