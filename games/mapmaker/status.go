package mapmaker

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// drawStatus writes two lines under the map: how the element lies, and then
// the news or the controls.
func (g *Game) drawStatus(target scene.RenderTarget) {
	area := statusPanel()
	x, upper, lower := area.Center().X, area.Center().Y-10, area.Center().Y+11
	art.DrawPanel(target, area)
	verdict := g.verdict(x, upper)
	verdict.Size = 17
	target.DrawText(verdict)
	if !g.seasonIsNews {
		target.DrawText(small("Move: mouse · arrows · D-pad        Place: click · Space · (A)", x, lower, scene.Centered, art.Muted))
		return
	}
	ended := Season(len(g.results) - 1)
	news := [...]string{
		"Spring is over, and earned #. Summer scores B and C.",
		"Summer is over, and earned #. Autumn scores C and D.",
		"Autumn is over, and earned #. Winter scores D and A.",
		"Winter is over, and earned #.",
	}[ended]
	target.DrawText(small(news, x, lower, scene.Centered, art.Warm).WithNumbers(g.results[ended].Total()))
}

// verdict says in words what the preview shows.
func (g *Game) verdict(x, y float64) scene.Text {
	say := func(content string, color scene.Color) scene.Text {
		return strong(content, x, y, scene.Centered, color)
	}
	switch gain := g.seasonGain(); {
	case g.yearIsOver():
		return say("The year is over. Total: #", art.Good).WithNumbers(g.Earned().Total())
	case g.hand.shrunk:
		return say("This element fits nowhere. Place one cell of it instead.", art.Warm)
	case g.hand.waiting():
		return say("Move the next element to empty cells", art.Ink)
	case !g.hand.fits():
		return say("It does not fit here: it needs empty cells", art.Danger)
	case gain < 0:
		return say("It fits, but loses # this season", art.Warm).WithNumbers(-gain)
	case gain == 0:
		return say("It fits, and gains nothing this season", art.Ink)
	default:
		return say("It fits, and gains # this season", art.Good).WithNumbers(gain)
	}
}

func (g *Game) seasonGain() int { return g.gain.in(g.Season()).Total() }

// drawGain tags the element in hand with what it would add to this season.
func (g *Game) drawGain(target scene.RenderTarget) {
	const width, height = 44, 26
	if g.seasonGain() == 0 {
		return
	}
	pivot := cellArea(g.hand.move.Cell)
	tag := mathutil.Rect{X: pivot.X + cellSize - width/2 - 6, Y: pivot.Y - height/2, Width: width, Height: height}
	text := signed(g.seasonGain(), tag.Center().X, tag.Center().Y, scene.Centered)
	target.DrawShape(scene.Box.In(tag, art.Deep))
	art.DrawFrame(target, tag, 1.5, text.Color)
	target.DrawText(text)
}
