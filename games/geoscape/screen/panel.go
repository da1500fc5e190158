package screen

import (
	"fmt"
	"strconv"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The panel to the right of the map.
const (
	panelLeft    = war.MapWidth + Margin
	panelRight   = scene.Width - Margin
	scoreMiddle  = 1136 // the score to beat stands under it
	lineHeight   = 19
	countriesTop = 140
	newsTop      = countriesTop + lineHeight*(world.MostCountries+2) + 4
)

// panel shows the figures of a war, its countries and its news.
type panel struct {
	war    *war.War
	colors []scene.Color // of the countries
}

func newPanel(w *war.War) panel { return panel{war: w, colors: Colors(w.Nations.World)} }

// draw tells how the world is made until the first base stands, and then how the war goes.
func (p panel) draw(target scene.RenderTarget, shown Stage) {
	if len(p.war.Bases.List) == 0 {
		p.drawWorldFacts(target, shown)
		drawStages(target, shown)
	} else {
		p.drawCalendar(target)
		p.drawResources(target)
		p.drawNews(target)
	}
}

func (p panel) drawResources(target scene.RenderTarget) {
	w := p.war
	drawFigure(target, panelLeft, "FUNDS", dollars(w.Treasury.Funds), art.Warm)
	if !w.Rules.IsWarMode {
		drawFigure(target, panelLeft+124, "INCOME A DAY", dollars(w.Nations.Income()), art.Good)
		return
	}
	drawFigure(target, panelLeft+88, "A DAY", dollars(w.Nations.Income()), art.Good)
	drawFigure(target, panelLeft+166, "SUPPLIES", strconv.Itoa(w.Lab.Supplies), AlienColor)
}

func (p panel) drawWorldFacts(target scene.RenderTarget, shown Stage) {
	target.DrawText(art.Strong("NEW WORLD", panelLeft, 26, art.Ink).Sized(20))
	target.DrawText(Plain(seedOf(p.war), panelLeft, 49, art.Muted))
	if shown >= SeaStage {
		drawFigure(target, panelLeft, "CONTINENTS", strconv.Itoa(p.war.Nations.World.Continents), art.Ink)
	}
	if shown == Finished {
		drawFigure(target, panelLeft+124, "INCOME A DAY", dollars(p.war.Nations.Income()), art.Good)
	}
}

func seedOf(w *war.War) string { return fmt.Sprintf("seed %d", w.Nations.World.Seed) }

func drawStages(target scene.RenderTarget, shown Stage) {
	drawSection(target, "HOW IT IS MADE", newsTop)
	for stage, name := range [...]string{"Noise", "Continents", "Erosion", "Sea", "Terrain", "Capitals", "Borders"} {
		y, color := newsTop+8+(lineHeight+2)*float64(stage+1), art.Muted.Faded(0.5)
		if Stage(stage) == shown {
			color = art.Accent
		} else if Stage(stage) < shown {
			color = art.Ink
		}
		target.DrawText(Plain(strconv.Itoa(stage+1), panelLeft, y, color))
		target.DrawText(Plain(name, panelLeft+24, y, color))
	}
}

func (p panel) drawCalendar(target scene.RenderTarget) {
	w := p.war
	day := fmt.Sprintf("DAY %d / %d", w.Clock.Day(), w.Rules.Days)
	target.DrawText(art.Strong(day, panelLeft, 26, art.Ink).Sized(20))
	score := fmt.Sprintf("SCORE %d", w.Score().Total())
	target.DrawText(art.Strong(score, scoreMiddle, 15, art.Ink).Sized(SmallText).Aligned(scene.Centered))
	bar := mathutil.Rect{X: panelLeft, Y: 47, Width: panelRight - panelLeft, Height: 5}
	art.DrawBar(target, bar, float64(w.Clock.Ticks)/float64(w.Rules.Days*war.DayTicks), art.Accent)
}

func drawFigure(target scene.RenderTarget, x float64, caption, figure string, color scene.Color) {
	target.DrawText(art.Strong(caption, x, 76, art.Muted).Sized(SmallText))
	target.DrawText(art.Strong(figure, x, 102, color).Sized(24).Within(80))
}

func drawSection(target scene.RenderTarget, title string, y float64) {
	target.DrawText(art.Strong(title, panelLeft, y, art.Muted).Sized(SmallText))
	rule := mathutil.Rect{X: panelLeft, Y: y + 12, Width: panelRight - panelLeft, Height: 1}
	target.DrawShape(scene.Box.In(rule, art.Line))
}

// drawNations lists the nations, and marks the one that is pointed at.
func (p panel) drawNations(target scene.RenderTarget, pointed int, isPointed bool) {
	w := p.war
	drawSection(target, "COUNTRIES", countriesTop)
	fallen := fmt.Sprintf("%d fallen, lose at %d", w.Nations.Collapsed(), w.Nations.FatalCollapses())
	losses := Plain(fallen, panelRight, countriesTop, art.Muted).Aligned(scene.Right)
	if w.Nations.Collapsed() > 0 {
		losses.Color = art.Danger
	}
	target.DrawText(losses)
	if isPointed {
		target.DrawShape(scene.Box.In(p.nationRow(pointed), art.Line.Faded(0.7)))
	}
	for index := range w.Nations.List {
		drawNation(target, &w.Nations.List[index], p.colors[index], p.nationRow(index).Center().Y)
	}
}

// nationRow returns a nation's line in the list.
func (p panel) nationRow(index int) mathutil.Rect {
	const roomiest = 26
	pitch := min(lineHeight*world.MostCountries/float64(len(p.war.Nations.List)), roomiest)
	top := countriesTop + 18 + pitch*float64(index)
	return mathutil.Rect{X: panelLeft - 6, Y: top, Width: panelRight - panelLeft + 12, Height: pitch}
}

func drawNation(target scene.RenderTarget, nation *war.Nation, own scene.Color, y float64) {
	target.DrawShape(scene.Disc.At(mathutil.Vector{X: panelLeft + 5, Y: y}, 6, own))
	if nation.Collapsed() {
		target.DrawText(Plain(nation.Name, panelLeft+18, y, art.Muted.Faded(0.6)))
		target.DrawText(Plain("collapsed", panelRight, y, AlienColor).Aligned(scene.Right))
		return
	}
	color := art.Good
	if nation.Support <= war.SupportPerRaid {
		color = art.Danger // the next raid is the last
	} else if nation.Support <= 2*war.SupportPerRaid {
		color = art.Warm
	}
	if nation.AtRisk() {
		drawWarning(target, mathutil.Vector{X: panelLeft + 122, Y: y}, 7)
	}
	target.DrawText(Plain(nation.Name, panelLeft+18, y, art.Ink).Within(94))
	bar := mathutil.Rect{X: panelLeft + 134, Y: y - 3, Width: 62, Height: 6}
	art.DrawBar(target, bar, float64(nation.Support)/war.FullSupport, color)
	target.DrawText(Plain(dollars(nation.Payment()), panelRight, y, art.Ink).Aligned(scene.Right))
}

// headline returns the words for a piece of news, and their colour.
func headline(kind war.HappeningKind) (string, scene.Color) {
	switch kind {
	case war.Raided:
		return "Funding cut", art.Danger
	case war.Fell:
		return "Collapsed", AlienColor
	case war.ShotDown:
		return "Shot down", art.Accent
	case war.Bombed:
		return "Bombed", art.Ink
	case war.Salvaged:
		return "Salvaged", art.Good
	case war.Rescued:
		return "Wreck rescued", art.Warm
	case war.Founded:
		return "Base built", art.Accent
	case war.Captured:
		return "Captured", art.Good
	case war.CraftLost:
		return "Interceptor lost", art.Danger
	case war.Researched:
		return "Research done", art.Good
	case war.BaseFound:
		return "Base found", art.Warm
	case war.BaseAttacked:
		return "Base attacked", art.Warm
	default:
		return "", art.Ink
	}
}

func (p panel) drawNews(target scene.RenderTarget) {
	w := p.war
	drawSection(target, "EVENTS", newsTop)
	target.DrawText(Plain("by day, newest first", panelRight, newsTop, art.Muted).Aligned(scene.Right))
	shown := w.News.Items
	if w.Rules.IsWarMode { // research needs the room
		const mostShown = 4
		shown = shown[max(len(shown)-mostShown, 0):]
		labScreen{w}.drawProgress(target)
	}
	for index, news := range shown {
		y, where := newsTop+8+lineHeight*float64(len(shown)-index), "at sea"
		if nation := w.Nations.At(news.Place); nation != nil {
			where = nation.Name
		}
		target.DrawText(Plain(strconv.Itoa(news.Day), panelLeft, y, art.Muted))
		words, color := headline(news.Kind)
		target.DrawText(Plain(words, panelLeft+24, y, color))
		target.DrawText(Plain(where, panelRight, y, art.Muted).Aligned(scene.Right))
	}
}
