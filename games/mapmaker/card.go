package mapmaker

import (
	"fmt"
	"strconv"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	rulePitch = 19
	badgeSize = 14
)

// card shows one of the dealt missions: its rule, what it has earned, and what
// the map and the element in hand are worth to it.
type card struct {
	game  *Game
	index int
	rule  ui.Paragraph // wrapped once, and not in every frame
}

func newCard(game *Game, index int) *card {
	c := &card{game: game, index: index}
	c.rule = c.ruleLines(game.missions[index].rule)
	return c
}

func (c *card) Update(float64) {}

// Alive is false once the result takes over the screen.
func (c *card) Alive() bool { return !c.game.Over() }

// StateName is for the inspector.
func (c *card) StateName() string {
	switch {
	case c.scoring():
		return "scoring"
	case c.done():
		return "done"
	default:
		return "waiting"
	}
}

// scoring reports whether the mission is one of this season's two.
func (c *card) scoring() bool {
	return !c.game.yearIsOver() && c.game.Season().scores(c.index)
}

// done reports whether no season is left to score the mission.
func (c *card) done() bool {
	for season := Season(len(c.game.results)); season < SeasonCount; season++ {
		if season.scores(c.index) {
			return false
		}
	}
	return true
}

// drawRule draws the card's plate and its rule, which change only with the season.
func (c *card) drawRule(target scene.RenderTarget) {
	area := cardArea(c.index)
	art.DrawPanel(target, area)
	if c.scoring() {
		target.DrawShape(scene.Box.In(area, art.Accent.Faded(0.1)))
	}
	for _, line := range c.rule {
		line.Color = c.color()
		target.DrawText(line)
	}
}

func (c *card) ruleLines(rule string) ui.Paragraph {
	area := cardArea(c.index)
	return ui.Wrap(art.Small(rule, area.X+padding, area.Y+55, art.Ink), area.Width-2*padding, rulePitch)
}

func (c *card) color() scene.Color {
	if c.scoring() {
		return art.Ink
	}
	return art.Muted
}

// Draw draws the rest of the card, over what drawRule has drawn.
func (c *card) Draw(target scene.RenderTarget) {
	area := cardArea(c.index)
	left, right := area.X+padding, area.X+area.Width-padding
	badge := mathutil.Vector{X: left + badgeSize, Y: area.Y + 25}
	letter, title := c.game.missionTitle(c.index)
	if c.scoring() {
		art.DrawFrame(target, area, 2.5, art.Accent)
		target.DrawShape(scene.Disc.At(badge, badgeSize, art.Accent))
		target.DrawText(art.Strong(letter, badge.X, badge.Y, art.Deep).Aligned(scene.Centered))
	} else {
		target.DrawText(art.Strong(letter, badge.X, badge.Y, art.Muted).Aligned(scene.Centered))
	}
	target.DrawText(art.Strong(title, badge.X+badgeSize+10, badge.Y, c.color()))
	footer := area.Y + area.Height - 20
	c.drawSeasons(target, left, footer)
	if c.done() {
		target.DrawText(art.Small(fmt.Sprintf("Earned %d", c.game.Earned().Missions[c.index]), right, footer, art.Warm).Aligned(scene.Right))
	} else {
		drawWorth(target, c.game.worth.Missions[c.index], c.game.gain.Missions[c.index], right, badge.Y, footer)
	}
}

// drawSeasons names the two seasons that score the mission, with their points.
func (c *card) drawSeasons(target scene.RenderTarget, x, y float64) {
	const pitch, nameWidth = 100, 66
	for season := range Season(SeasonCount) {
		if !season.scores(c.index) {
			continue
		}
		color := art.Muted
		if int(season) < len(c.game.results) {
			target.DrawText(art.Small(strconv.Itoa(c.game.results[season].Missions[c.index]), x+nameWidth, y, art.Warm))
		} else if season == c.game.Season() {
			color = art.Accent
		}
		target.DrawText(art.Small(season.String(), x, y, color))
		x += pitch
	}
}

// drawWorth writes what the map is worth now and, higher up, what the element
// in hand would change. Both end at right.
func drawWorth(target scene.RenderTarget, worth, gain int, right, gainY, worthY float64) {
	target.DrawText(art.Small(fmt.Sprintf("Worth %d", worth), right, worthY, art.Ink).Aligned(scene.Right))
	if gain != 0 {
		target.DrawText(signed(gain, right, gainY).Aligned(scene.Right))
	}
}

// drawMountainCard shows the one way to score that every game has.
func (g *Game) drawMountainCard(target scene.RenderTarget) {
	area := mountainPanel()
	left, right := area.X+padding, area.X+area.Width-padding
	heading, footer := area.Y+25, area.Y+area.Height-28
	target.DrawShape(peakFigure.At(mathutil.Vector{X: left + badgeSize, Y: heading - 1}, 12, Mountain.look().light))
	target.DrawText(art.Strong("Mountains", left+2*badgeSize+10, heading, art.Ink))
	target.DrawText(art.Small("1 point, once, for filling all", left, footer-8, art.Muted))
	target.DrawText(art.Small("four sides of one.", left, footer+10, art.Muted))
	if g.yearIsOver() {
		target.DrawText(art.Small(fmt.Sprintf("Earned %d", g.Earned().Mountains), right, footer+10, art.Warm).Aligned(scene.Right))
	} else {
		drawWorth(target, g.worth.Mountains, g.gain.Mountains, right, heading, footer+10)
	}
}
