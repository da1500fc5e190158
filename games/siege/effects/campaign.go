package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/medals"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// This file draws the cards that only the campaign has.

func (e *Effects) drawBatteries(target scene.RenderTarget) {
	target.DrawText(art.Heading("CHOOSE YOUR BATTERY", middle, 92, 34))
	for index, battery := range siege.Batteries {
		area := e.drawCard(target, index, len(siege.Batteries), 150, 330, battery.Color)
		x := area.Center().X
		battery.DrawBadge(target, mathutil.Vector{X: x, Y: area.Y + 76}, 52)
		target.DrawText(art.Strong(battery.Name, x, area.Y+154, art.Ink).Sized(26).Aligned(scene.Centered))
		drawLines(target, battery.Text, x, area.Y+192)
		if obstacle := e.batteryLock(index); obstacle != "" {
			target.DrawShape(scene.Box.In(area.Inset(3), art.Deep.Faded(0.5)))
			target.DrawText(art.Strong("LOCKED", x, area.Y+area.Height-50, art.Warm).Aligned(scene.Centered))
			target.DrawText(art.Body(obstacle, x, area.Y+area.Height-24).Sized(17).Colored(art.Warm).Aligned(scene.Centered).Within(cardWidth - 20))
		}
	}
	challenge := e.battle.Run.Challenge()
	label := fmt.Sprintf("Challenge %d: %s", challenge, strings.ToLower(siege.Challenges[challenge]))
	if challenge == 0 {
		label = "No challenge"
	}
	e.drawSideButton(target, label, e.challengeLock() == "")
	if obstacle := e.challengeLock(); obstacle != "" {
		drawAdvice(target, "Locked. "+obstacle, adviceLine, art.Warm)
	} else {
		e.drawHowToChoose(target, adviceLine, len(siege.Batteries))
	}
}

// SetRecord tells the effects what a person's earlier runs have earned, or with nil that this run earns
// nothing. Until then nothing is locked, as the autopilot and a replay may choose anything.
func (e *Effects) SetRecord(record *medals.Record) { e.record, e.showsLocks = record, true }

// IsLocked reports whether a person may not begin with a battery, under the challenge that is shown.
func (e *Effects) IsLocked(battery int) bool {
	return e.batteryLock(battery) != "" || e.challengeLock() != ""
}

// batteryLock says what a person must do before they may choose a battery, or is "".
func (e *Effects) batteryLock(index int) string {
	for _, medal := range siege.Medals {
		if medal.ID == siege.Batteries[index].Unlock && !e.record.Has(medal.ID) && e.showsLocks {
			task, _, _ := strings.Cut(medal.Text, " Unlocks")
			return task
		}
	}
	return ""
}

// challengeLock says the same of the challenge that is shown.
func (e *Effects) challengeLock() string {
	switch before := e.battle.Run.Challenge() - 1; {
	case before < 0 || !e.showsLocks || e.record.Has(siege.WinMedal(before)):
		return ""
	case before == 0:
		return "Win the campaign first."
	default:
		return fmt.Sprintf("Win challenge %d first.", before)
	}
}

func (e *Effects) drawSideButton(target scene.RenderTarget, label string, isEnabled bool) {
	side := siege.SideButton()
	ui.Button{
		Area: side.Area, Label: label, Size: 18, Key: e.names.Of(side.Keys[0]),
		Hovered: side.Area.Contains(e.battle.Cursor()), Disabled: !isEnabled,
	}.Draw(target)
}

func (e *Effects) drawRoute(target scene.RenderTarget) {
	nights := e.battle.Choice.Nights
	target.DrawText(art.Heading(fmt.Sprintf("CHOOSE NIGHT %d", nights[0].Number), middle, 92, 34))
	for index, night := range nights {
		area := e.drawCard(target, index, len(nights), 150, 330, art.Accent)
		x, top := area.Center().X, area.Y
		target.DrawText(art.Strong(night.Name, x, top+34, art.Ink).Sized(26).Aligned(scene.Centered))
		drawEnemies(target, night, mathutil.Vector{X: x, Y: top + 96})
		name, text := night.Weather.Describe()
		target.DrawText(art.Strong(name, x, top+180, art.Warm).Sized(21).Aligned(scene.Centered))
		ui.Wrap(art.Body(text, x, top+206).Sized(17).Aligned(scene.Centered), cardWidth-40, 21).Draw(target)
		target.DrawShape(scene.Box.In(mathutil.Rect{X: area.X + 16, Y: top + 254, Width: area.Width - 32, Height: 1}, art.Line))
		target.DrawText(art.Caption("REWARD", x, top+276).Sized(13))
		target.DrawText(art.Strong(night.Reward.String(), x, top+302, art.Good).Aligned(scene.Centered).Within(cardWidth - 24))
	}
	e.drawHowToChoose(target, 512, len(nights))
}

// drawEnemies draws a night's boss, or else a row of its kinds, with a line that names them.
func drawEnemies(target scene.RenderTarget, night siege.Night, center mathutil.Vector) {
	const pitch = 42
	words, kinds := "A boss", kindsOf(night)
	if night.Boss != nil {
		night.Boss.DrawPortrait(target, center, 30)
	} else {
		words = "Many " + strings.ToLower(kinds[0].Name) + "s"
		for index, kind := range kinds {
			kind.DrawPortrait(target, center.Add(mathutil.Vector{X: pitch * (float64(index) - float64(len(kinds)-1)/2)}), 17)
		}
	}
	if night.Newcomer != nil {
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
