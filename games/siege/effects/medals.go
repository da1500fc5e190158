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

const medalFigure scene.Figure = "M 26 0 L 74 0 L 58 38 L 42 38 O 50 66 34 S 45 M 50 44 L 56 59 L 72 60 L 60 70 L 64 86 L 50 77 L 36 86 L 40 70 L 28 60 L 44 59"

// MedalsPage shows the medals, the challenges and the best runs.
type MedalsPage struct{ Record medals.Record }

// Draw draws the page.
func (p MedalsPage) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Box.In(scene.Canvas(), art.Deep))
	target.DrawText(art.Heading("MEDALS", middle, 40, 34))
	p.drawMedals(target)
	p.drawChallenges(target, mathutil.Rect{X: 40, Y: 400, Width: 480, Height: 200})
	p.drawRuns(target, mathutil.Rect{X: 536, Y: 400, Width: 624, Height: 200})
}

func (p MedalsPage) drawMedals(target scene.RenderTarget) {
	const columns, width, height, gap = 3, 368, 72, 8
	for index, medal := range siege.Medals {
		area := mathutil.Rect{X: 40 + (width+gap)*float64(index%columns), Y: 72 + (height+gap)*float64(index/columns), Width: width, Height: height}
		metal, ink := art.Line, art.Muted
		if p.Record.Has(medal.ID) {
			metal, ink = art.Warm, art.Ink
		}
		art.DrawPanel(target, area)
		target.DrawShape(medalFigure.At(mathutil.Vector{X: area.X + 34, Y: area.Center().Y}, 26, metal))
		target.DrawText(art.Strong(medal.Title, area.X+68, area.Y+18, ink))
		target.DrawText(art.Small(p.Record.Medals[medal.ID], area.X+width-10, area.Y+18, art.Warm).Aligned(scene.Right).Within(100))
		ui.Wrap(art.Small(medal.Text, area.X+68, area.Y+40, art.Muted), width-76, 18).Draw(target)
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
		y := area.Y + 24 + 30*float64(challenge)
		target.DrawText(art.Body(fmt.Sprintf("%d   %s", challenge, siege.Challenges[challenge]), area.X+18, y).Sized(17).Colored(color))
		target.DrawText(art.Strong(state, area.X+area.Width-18, y, color).Sized(17).Aligned(scene.Right))
	}
}

func (p MedalsPage) drawRuns(target scene.RenderTarget, area mathutil.Rect) {
	art.DrawPanel(target, area)
	target.DrawText(art.Caption("BEST RUNS", area.Center().X, area.Y+20).Sized(14))
	if len(p.Record.Runs) == 0 {
		target.DrawText(art.Body("No run has ended yet.", area.Center().X, area.Center().Y+10).Colored(art.Muted).Aligned(scene.Centered))
	}
	for place, run := range p.Record.Runs[:min(len(p.Record.Runs), medals.BestRuns)] {
		y, night, battery := area.Y+54+30*float64(place), fmt.Sprintf("night %d", run.Night), run.Battery
		if run.Won {
			night += ", won"
		}
		if run.Challenge > 0 {
			battery += fmt.Sprintf(", challenge %d", run.Challenge)
		}
		target.DrawText(art.Strong(ui.Thousands(run.Score), area.X+128, y, art.Warm).Sized(17).Aligned(scene.Right).Within(112))
		target.DrawText(art.Body(night, area.X+152, y).Sized(17).Within(130))
		target.DrawText(art.Body(battery, area.X+296, y).Sized(17).Within(190))
		target.DrawText(art.Body(run.Date, area.X+area.Width-18, y).Sized(17).Colored(art.Muted).Aligned(scene.Right).Within(110))
	}
}

// announceMedal shows a medal that the player has never had before.
func (e *Effects) announceMedal(id string) {
	for _, medal := range siege.Medals {
		if medal.ID == id && e.record != nil && !e.record.Has(id) {
			e.stage.Play(sound.Chime)
			e.stage.Mark("Medal: "+medal.Title, art.Warm)
			e.newMedals, e.medalTick = append(e.newMedals, medal), e.ticks
		}
	}
}

func (e *Effects) drawNewMedals(target scene.RenderTarget) {
	for index, medal := range e.newMedals {
		area := mathutil.Rect{X: 50, Y: 50 + 58*float64(index), Width: 400, Height: 52}
		art.DrawPanel(target, area)
		target.DrawShape(medalFigure.At(mathutil.Vector{X: area.X + 28, Y: area.Center().Y}, 20, art.Warm))
		target.DrawText(art.Strong("New medal: "+medal.Title, area.X+56, area.Y+16, art.Warm))
		target.DrawText(art.Small(medal.Text, area.X+56, area.Y+38, art.Ink).Within(area.Width - 64))
	}
}
