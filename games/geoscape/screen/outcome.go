package screen

import (
	"fmt"
	"strconv"

	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Outcome returns how a war ended, with its score and a table that explains it.
func Outcome(w *war.War) info.Outcome {
	day, days := w.Clock.Day(), w.Rules.Days
	title, verdict := "The World Has Fallen", fmt.Sprintf("You held out until day %d of %d", day, days)
	switch {
	case w.Won() && w.Rules.IsWarMode:
		title = "The Mothership Has Fallen"
		verdict = fmt.Sprintf("You won the war on day %d, on %s", day, w.Rules.Difficulty)
	case w.Won():
		title, verdict = "The World Stands", fmt.Sprintf("You held out for all %d days", days)
	case w.Clock.IsOut():
		verdict = "The mothership's fleet has arrived"
	}
	return info.Outcome{
		Title: title, Won: w.Won(), Score: w.Score().Total(), Lines: []string{verdict}, Summary: scoreTable{w, verdict},
	}
}

// scoreTable is the summary on the Game Over screen.
type scoreTable struct {
	war     *war.War
	verdict string
}

func (s scoreTable) Draw(target scene.RenderTarget) {
	const left, amountRight, right, pitch = 32, 490, 608, 38
	art.DrawPanel(target, mathutil.Rect{Y: 18, Width: right + left, Height: 404})
	target.DrawText(art.Strong(s.verdict, left, 56, art.Ink).Sized(24))
	score, nations, y := s.war.Score(), s.war.Nations, 108.0
	drawLine := func(what, amount string, points int) {
		target.DrawText(art.Body(what, left, y))
		target.DrawText(art.Body(amount, amountRight, y).Colored(art.Muted).Aligned(scene.Right))
		target.DrawText(art.Body(strconv.Itoa(points), right, y).Aligned(scene.Right))
		y += pitch
	}
	for _, line := range score.Lines {
		drawLine(line.What, fmt.Sprintf("%d × %d", line.Count, line.Each), line.Points())
	}
	standing := fmt.Sprintf("%d of %d", len(nations.List)-nations.Collapsed(), len(nations.List))
	drawLine("Countries standing (for a win)", standing, score.Victory)
	target.DrawShape(scene.Box.In(mathutil.Rect{X: left, Y: y - 12, Width: right - left, Height: 1}, art.Line))
	target.DrawText(art.Strong("Final score", left, y+14, art.Warm).Sized(24))
	target.DrawText(art.Strong(strconv.Itoa(score.Total()), right, y+14, art.Warm).Sized(24).Aligned(scene.Right))
	target.DrawText(Plain(bestCraft(s.war), left, y+48, art.Ink).Within(right - left))
	target.DrawText(Plain(fmt.Sprintf("The world's seed was %d", nations.World.Seed), left, y+68, art.Muted))
}

// bestCraft names the craft with the most victories, which may be a lost one. It is empty if none has any.
func bestCraft(w *war.War) (line string) {
	most := 0
	consider := func(record war.Record, fate string) {
		if record.Victories > most {
			most = record.Victories
			line = fmt.Sprintf("Best craft: %s, with %s.%s", record.Name(), Career(record), fate)
		}
	}
	for craft := range w.Units.Craft() {
		consider(craft.Record, "")
	}
	for _, loss := range w.Roster.Losses {
		consider(loss.Record, fmt.Sprintf(" Lost on day %d.", loss.Day))
	}
	return line
}
