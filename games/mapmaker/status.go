package mapmaker

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// drawStatus writes two lines under the map: how the element lies, and then
// the news or the controls.
func (g *Game) drawStatus(target scene.RenderTarget) {
	verdict, color := g.verdict()
	if g.seasonIsNews {
		drawStatusLines(target, verdict, color, g.news(), art.Warm)
	} else {
		help := g.names.Fill("Place: click · {space} · (A)      See what scores: point at a mission · {tab} · (B)")
		drawStatusLines(target, verdict, color, help, art.Muted)
	}
}

func drawStatusLines(target scene.RenderTarget, upper string, upperColor scene.Color, lower string, lowerColor scene.Color) {
	area := statusPanel().Inset(panelGap)
	middle := area.Center()
	target.DrawText(art.Strong(upper, middle.X, middle.Y-10, upperColor).Sized(17).Aligned(scene.Centered))
	target.DrawText(art.Small(lower, middle.X, middle.Y+11, lowerColor).Aligned(scene.Centered).Within(area.Width))
}

// news tells what the last season earned, and what the next one scores.
func (g *Game) news() string {
	ended := Season(len(g.results) - 1)
	news := fmt.Sprintf("%s is over, and earned %d.", ended, g.results[ended].Total())
	if next := g.Season(); next != ended {
		news += fmt.Sprintf(" %s scores %c and %c.", next, missionLetters[next.Missions()[0]], missionLetters[next.Missions()[1]])
	}
	return news
}

// verdict says in words what the preview shows.
func (g *Game) verdict() (string, scene.Color) {
	switch gain := g.seasonGain(); {
	case g.yearIsOver():
		return fmt.Sprintf("The year is over. Total: %d", g.Earned().Total()), art.Good
	case g.hand.shrunk:
		return "This element fits nowhere. Place one cell of it instead.", art.Warm
	case g.hand.waiting():
		return "Move the next element to empty cells", art.Ink
	case !g.hand.fits():
		return "It does not fit here: it needs empty cells", art.Danger
	case gain < 0:
		return fmt.Sprintf("It fits, but loses %d this season", -gain), art.Warm
	case gain == 0:
		return "It fits, and gains nothing this season", art.Ink
	default:
		return fmt.Sprintf("It fits, and gains %d this season", gain), art.Good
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
	text := signed(g.seasonGain(), tag.Center().X, tag.Center().Y).Aligned(scene.Centered)
	target.DrawShape(scene.Box.In(tag, art.Deep))
	art.DrawFrame(target, tag, 1.5, text.Color)
	target.DrawText(text)
}

// signed returns a gain or a loss of points as bold text, with its sign.
func signed(points int, x, y float64) scene.Text {
	if points < 0 {
		return art.Strong(fmt.Sprintf("−%d", -points), x, y, art.Danger)
	}
	return art.Strong(fmt.Sprintf("+%d", points), x, y, art.Good)
}
