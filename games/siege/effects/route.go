package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func (e *Effects) drawRoute(target scene.RenderTarget) {
	nights := e.battle.Choice.Nights
	target.DrawText(art.Heading(fmt.Sprintf("CHOOSE NIGHT %d", nights[0].Number), middle, 92, 34))
	for index, night := range nights {
		area := e.drawCard(target, index, len(nights), 150, 330, art.Accent)
		x, top := area.Center().X, area.Y
		target.DrawText(art.Strong(night.Name, x, top+34, art.Ink).Sized(26).Aligned(scene.Centered))
		e.drawEnemies(target, night, mathutil.Vector{X: x, Y: top + 96})
		name, text := night.Weather.Describe()
		target.DrawText(art.Strong(name, x, top+180, art.Warm).Sized(21).Aligned(scene.Centered))
		ui.Wrap(art.Body(text, x, top+206).Sized(17).Aligned(scene.Centered), cardWidth-40, 21).Draw(target)
		rule := mathutil.Rect{X: area.X + 16, Y: top + 254, Width: area.Width - 32, Height: 1}
		target.DrawShape(scene.Box.In(rule, art.Line))
		target.DrawText(art.Caption("REWARD", x, top+276).Sized(13))
		reward := art.Strong(night.Reward.String(), x, top+302, art.Good)
		target.DrawText(reward.Aligned(scene.Centered).Within(cardWidth - 24))
	}
	e.drawHowToChoose(target, 512, len(nights))
}

// drawEnemies draws a night's boss, or else a row of its kinds, with a line that names them.
func (e *Effects) drawEnemies(target scene.RenderTarget, night siege.Night, center mathutil.Vector) {
	const pitch = 42
	words, kinds := "A boss", kindsOf(night)
	if night.Boss != nil {
		night.Boss.DrawPortrait(target, center, 30)
	} else {
		words = "Many " + strings.ToLower(kinds[0].Name) + "s"
		for index, kind := range kinds {
			offset := mathutil.Vector{X: pitch * (float64(index) - float64(len(kinds)-1)/2)}
			kind.DrawPortrait(target, center.Add(offset), 17)
		}
	}
	if night.Newcomer != nil && !e.battle.Run.BossHasSent(night.Newcomer) {
		words = "New: " + strings.ToLower(night.Newcomer.Name) + "s"
	}
	target.DrawText(art.Small(words, center.X, center.Y+46, art.Muted).Sized(16).Aligned(scene.Centered))
}

// drawWeather draws fog, or streaks that show the wind.
func (e *Effects) drawWeather(target scene.RenderTarget) {
	const fogColor, streaks scene.Color = 0x8890B860, 14
	switch e.battle.Night().Weather {
	case siege.Fog:
		target.DrawShape(scene.Fade.In(band(-art.Overscan, siege.FogLevel), fogColor))
		target.DrawShape(scene.Fade.In(band(siege.FogLevel, siege.FogLevel+14), fogColor).Turned(180))
	case siege.Wind:
		chance, gust := newScatter(1), e.battle.Gust()
		for range streaks {
			at := mathutil.Vector{X: chance.between(0, scene.Width) + e.windShift, Y: chance.between(40, 480)}
			target.DrawShape(scene.Trail.Between(at.Sub(mathutil.Vector{X: gust}), at, 3, art.Ink.Faded(0.3)))
		}
	}
}
