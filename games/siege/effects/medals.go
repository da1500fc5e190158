package effects

import (
	"fmt"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/medals"
	"missile-command/kit/sound"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const medalFigure scene.Figure = "M 26 0 L 74 0 L 58 38 L 42 38 O 50 66 34" +
	" S 45 M 50 44 L 56 59 L 72 60 L 60 70 L 64 86 L 50 77 L 36 86 L 40 70 L 28 60 L 44 59"

// MedalsPage shows the medals, the challenges and the best runs.
type MedalsPage struct{ Record medals.Record }

// Draw draws the page.
func (p MedalsPage) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Box.In(scene.Canvas(), art.Deep))
	target.DrawText(art.Heading("MEDALS", middle, 30, 34))
	p.drawMedals(target)
	p.drawChallenges(target, mathutil.Rect{X: 42, Y: 426, Width: 478, Height: 178})
	p.drawRuns(target, mathutil.Rect{X: 526, Y: 426, Width: 632, Height: 178})
}

func (p MedalsPage) drawMedals(target scene.RenderTarget) {
	const columns, width, height, gap = 3, 368, 86, 6
	for index, medal := range siege.Medals {
		column, row := float64(index%columns), float64(index/columns)
		area := mathutil.Rect{X: 42 + (width+gap)*column, Y: 56 + (height+gap)*row, Width: width, Height: height}
		metal, ink, prize := art.Line, art.Muted, "Opens "+medal.Opens
		if p.Record.Has(medal.ID) {
			metal, ink, prize = art.Warm, art.Ink, "Opened "+medal.Opens
		}
		left := area.X + 64
		art.DrawPanel(target, area)
		target.DrawShape(medalFigure.At(mathutil.Vector{X: area.X + 32, Y: area.Center().Y}, 26, metal))
		target.DrawText(art.Strong(medal.Title, left, area.Y+15, ink).Sized(18))
		date := art.Small(p.Record.Medals[medal.ID], area.X+width-10, area.Y+15, art.Warm)
		target.DrawText(date.Aligned(scene.Right).Within(100))
		ui.Wrap(art.Small(medal.Task, left, area.Y+44, art.Muted), width-70, 17).Centered().Draw(target)
		target.DrawText(art.Small(prize, left, area.Y+73, art.Good))
	}
}

func (p MedalsPage) drawChallenges(target scene.RenderTarget, area mathutil.Rect) {
	art.DrawPanel(target, area)
	target.DrawText(art.Caption("CHALLENGES, EACH ON TOP OF THE LAST", area.Center().X, area.Y+20).Sized(14))
	for challenge := 1; challenge <= siege.LastChallenge; challenge++ {
		state, color := "locked", art.Muted
		if p.Record.Has(siege.WinMedal(challenge)) {
			state, color = "won", art.Warm
		} else if p.Record.Has(siege.WinMedal(challenge - 1)) {
			state, color = "open", art.Ink
		}
		y := area.Y + 22 + 27*float64(challenge)
		rule := fmt.Sprintf("%d   %s", challenge, siege.Challenges[challenge])
		target.DrawText(art.Body(rule, area.X+18, y).Sized(17).Colored(color))
		target.DrawText(art.Strong(state, area.X+area.Width-18, y, color).Sized(17).Aligned(scene.Right))
	}
}

func (p MedalsPage) drawRuns(target scene.RenderTarget, area mathutil.Rect) {
	art.DrawPanel(target, area)
	target.DrawText(art.Caption("BEST RUNS", area.Center().X, area.Y+20).Sized(14))
	if len(p.Record.Runs) == 0 {
		none := art.Body("No run has ended yet.", area.Center().X, area.Center().Y+10)
		target.DrawText(none.Colored(art.Muted).Aligned(scene.Centered))
	}
	for place, run := range p.Record.Runs[:min(len(p.Record.Runs), medals.BestRuns)] {
		y, night, battery := area.Y+49+27*float64(place), fmt.Sprintf("night %d", run.Night), run.Battery
		if run.Won {
			night += ", won"
		}
		if run.Challenge > 0 {
			battery += fmt.Sprintf(", challenge %d", run.Challenge)
		}
		score := art.Strong(ui.Thousands(run.Score), area.X+128, y, art.Warm)
		target.DrawText(score.Sized(17).Aligned(scene.Right).Within(112))
		target.DrawText(art.Body(night, area.X+152, y).Sized(17).Within(130))
		target.DrawText(art.Body(battery, area.X+296, y).Sized(17).Within(190))
		date := art.Body(run.Date, area.X+area.Width-18, y)
		target.DrawText(date.Sized(17).Colored(art.Muted).Aligned(scene.Right).Within(110))
	}
}

// announceMedal shows a medal that the player has never had before, after any that are waiting.
func (e *Effects) announceMedal(id string) {
	if !e.unlocks.IsNew(id) {
		return
	}
	medal := siege.MedalNamed(id)
	e.stage.Play(sound.Chime)
	e.stage.Mark("Medal: "+medal.Title, art.Warm)
	e.newMedals = append(e.newMedals, medal)
}

func (e *Effects) updateNewMedals() {
	const ticksEach = 4 * scene.TicksPerSecond
	if len(e.newMedals) == 0 {
		return
	}
	e.medalTicks++
	if e.medalTicks == ticksEach {
		e.newMedals, e.medalTicks = e.newMedals[1:], 0
	}
}

// drawNewMedal writes on the ground, where it covers no card, heading or enemy.
func (e *Effects) drawNewMedal(target scene.RenderTarget) {
	if len(e.newMedals) == 0 {
		return
	}
	medal, area := e.newMedals[0], mathutil.Rect{X: 316, Y: hudLine - 16, Width: 604, Height: 33}
	target.DrawShape(scene.Box.In(area, art.Deep))
	art.DrawFrame(target, area, 2, art.Warm)
	target.DrawShape(medalFigure.At(mathutil.Vector{X: area.X + 22, Y: hudLine}, 13, art.Warm))
	words := fmt.Sprintf("New medal: %s. It opens %s.", medal.Title, medal.Opens)
	target.DrawText(art.Strong(words, area.X+44, hudLine, art.Warm).Sized(17).Within(area.Width - 54))
}
