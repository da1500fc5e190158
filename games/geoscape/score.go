package geoscape

import (
	"fmt"
	"strconv"

	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The points of a campaign.
const (
	pointsPerDay     = 100
	pointsPerHit     = 10 // a saucer shot down, or a saucer or a wreck bombed
	pointsPerSalvage = 20
	pointsPerCapture = 60
	pointsPerProject = 200
)

// scoreLine is one part of the score.
type scoreLine struct {
	what, amount string
	points       int
}

func (w *War) scoreLines() []scoreLine {
	line := func(what string, count, each int) scoreLine {
		return scoreLine{what, fmt.Sprintf("%d × %d", count, each), count * each}
	}
	standing := len(w.nations) - w.Collapsed()
	victory := scoreLine{what: "Countries standing (for a win)", amount: fmt.Sprintf("%d of %d", standing, len(w.nations))}
	if w.Won() {
		victory.points = w.rules.victoryPoints * standing / len(w.nations)
	}
	lines := []scoreLine{
		line("Whole days survived", w.ticks/dayTicks, pointsPerDay),
		line("Shot down", w.tally.ShotDown, pointsPerHit),
		line("Bombed", w.tally.Bombed, pointsPerHit),
		line("Salvaged", w.tally.Salvaged, pointsPerSalvage),
		line("Captured", w.captured, pointsPerCapture),
		victory,
	}
	if w.conflict != nil { // in which a quick win is the better one
		lines[0] = line("Research projects", len(w.conflict.Lab.Done), pointsPerProject)
		lines[1] = line("Shot down or bombed", w.tally.ShotDown+w.tally.Bombed, pointsPerHit)
		lines[2] = line("Days to spare (for a win)", 0, pointsPerDay)
		if w.Won() {
			lines[2] = line(lines[2].what, w.rules.days-w.Day(), pointsPerDay)
		}
	}
	return lines
}

func (w *War) score() int {
	score := 0
	for _, line := range w.scoreLines() {
		score += line.points
	}
	return score
}

// Outcome returns how the war ended, with its score and a table that explains it.
func (w *War) Outcome() info.Outcome {
	title, verdict := "The World Has Fallen", fmt.Sprintf("You held out until day %d of %d", w.Day(), w.rules.days)
	switch {
	case w.Won() && w.conflict != nil:
		title, verdict = "The Mothership Has Fallen", fmt.Sprintf("You won the war on day %d, on %s", w.Day(), w.conflict.difficulty)
	case w.Won():
		title, verdict = "The World Stands", fmt.Sprintf("You held out for all %d days", w.rules.days)
	case w.isOutOfTime():
		verdict = "The mothership's fleet has arrived"
	}
	return info.Outcome{Title: title, Won: w.Won(), Score: w.score(), Lines: []string{verdict}, Summary: scoreTable{w, verdict}}
}

// scoreTable is the summary on the Game Over screen.
type scoreTable struct {
	war     *War
	verdict string
}

func (s scoreTable) Draw(target scene.RenderTarget) {
	const left, amountRight, right, pitch = 32, 490, 608, 38
	art.DrawPanel(target, mathutil.Rect{Y: 18, Width: right + left, Height: 404})
	target.DrawText(art.Strong(s.verdict, left, 56, art.Ink).Sized(24))
	y := 108.0
	for _, line := range s.war.scoreLines() {
		target.DrawText(art.Body(line.what, left, y))
		target.DrawText(art.Body(line.amount, amountRight, y).Colored(art.Muted).Aligned(scene.Right))
		target.DrawText(art.Body(strconv.Itoa(line.points), right, y).Aligned(scene.Right))
		y += pitch
	}
	target.DrawShape(scene.Box.In(mathutil.Rect{X: left, Y: y - 12, Width: right - left, Height: 1}, art.Line))
	target.DrawText(art.Strong("Final score", left, y+14, art.Warm).Sized(24))
	target.DrawText(art.Strong(strconv.Itoa(s.war.score()), right, y+14, art.Warm).Sized(24).Aligned(scene.Right))
	target.DrawText(art.Small(fmt.Sprintf("The world's seed was %d", s.war.world.Seed), left, y+56, art.Muted))
}
