package effects

import (
	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// SkipLessons keeps a night that was left, and now begins again, from teaching what it taught before.
func (e *Effects) SkipLessons() {
	if e.battle.Phase() == siege.Fighting {
		e.taughtNight = e.battle.Night().Number
	}
}

func (e *Effects) teaches() bool {
	return e.battle.Phase() == siege.Fighting && e.battle.Night().Number != e.taughtNight
}

func (e *Effects) drawBossAdvice(target scene.RenderTarget, boss *siege.Boss) {
	const line, seconds = 470, 16
	switch {
	case boss.Beaming():
		drawAdvice(target, "A beam! Hit the glowing spot until it stops.", line, art.Warm)
	case e.teaches() && e.battle.Clock() < seconds && !boss.Dying():
		drawAdvice(target, boss.Advice, line, art.Good)
	}
}

// drawAdvice writes one line on a dark strip that fits it.
func drawAdvice(target scene.RenderTarget, words string, y float64, color scene.Color) {
	text := art.Body(words, middle, y).Colored(color).Aligned(scene.Centered).Within(scene.Width - 60)
	target.DrawShape(scene.Box.In(ui.Bounds(text).Inset(-9), art.Panel.Faded(0.8)))
	target.DrawText(text)
}

// drawLesson introduces an enemy. It lies behind the enemies, so that it hides none.
func (e *Effects) drawLesson(target scene.RenderTarget) {
	kind := e.battle.Raid.Lesson()
	if kind == nil || !e.teaches() {
		return
	}
	title, advice := kind.Name, kind.Advice
	if !e.battle.Run.BossHasSent(kind) {
		title = "New: " + title
	}
	if e.battle.Night().Number == 1 {
		advice = e.battle.Run.BatteryKind().Aim + " " + advice
	}
	area := mathutil.Rect{X: 400, Y: 56, Width: 760, Height: 88}
	art.DrawPanel(target, area)
	target.DrawShape(scene.Box.In(mathutil.Rect{X: area.X, Y: area.Y, Width: 4, Height: area.Height}, kind.Color))
	kind.DrawPortrait(target, mathutil.Vector{X: area.X + 52, Y: area.Center().Y}, 32)
	target.DrawText(art.Strong(title, area.X+102, area.Y+28, kind.Color).Sized(24))
	target.DrawText(art.Body(advice, area.X+102, area.Y+61).Within(area.Width - 118))
}
