package geoscape

import (
	"fmt"
	"strings"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func dialog() mathutil.Rect { return mathutil.Rect{X: 290, Y: 170, Width: 620, Height: 250} }

func (a *attack) buttons() []button {
	place := func(left, width float64, key scene.Key) controls.Button {
		return controls.Button{Area: mathutil.Rect{X: dialog().X + left, Y: dialog().Y + 190, Width: width, Height: buttonHeight}, Keys: []scene.Key{key}}
	}
	switch {
	case a.phase == defending || a.ticks < dialogGuardTicks:
		return nil
	case a.phase == asking:
		return []button{
			{Button: place(24, 250, "f"), action: defend, label: "Defend it yourself", lit: true},
			{Button: place(290, 306, "g"), action: leaveToGunners, label: "Leave it to the gunners"},
		}
	default:
		return []button{{Button: place(200, 220, "c"), action: Close, label: "Continue"}}
	}
}

// draw draws the battle and any dialog. The scenery is the effects'.
func (a *attack) draw(target scene.RenderTarget, cursor mathutil.Vector, names controls.Names) {
	if a.phase == defending {
		a.battle.Draw(target)
		art.DrawCrosshair(target, cursor, art.Accent)
		return
	}
	ui.Still(a.battle.Draw).Draw(target)
	title, text := a.words()
	target.DrawShape(scene.Box.In(dialog(), plateColor))
	art.DrawFrame(target, dialog(), 2, art.Warm)
	target.DrawText(art.Heading(title, dialog().Center().X, dialog().Y+42, 26).Colored(art.Warm).Within(dialog().Width - 40))
	ui.Wrap(art.Body(text, dialog().X+24, dialog().Y+88), dialog().Width-48, 26).Draw(target)
	target.DrawText(art.Small(a.countdown(), dialog().Center().X, dialog().Y+172, art.Muted).Aligned(scene.Centered))
	for _, button := range a.buttons() {
		button.draw(target, cursor, names)
	}
}

// countdown says what happens if the player chooses nothing, and when.
func (a *attack) countdown() string {
	secondsUntil := func(tick int) string { return counted(1+(tick-a.ticks-1)/scene.TicksPerSecond, "second") }
	if a.phase == asking {
		return "The gunners take over in " + secondsUntil(questionTicks)
	}
	return "This closes in " + secondsUntil(resultTicks)
}

func (a *attack) words() (title, text string) {
	battle := a.battle
	switch {
	case a.phase == asking:
		const question = "%d meteorites are coming. You have %s, one for each radar. A hit wrecks a building. The gunners miss more than a good player."
		return "BASE " + strings.ToUpper(battle.Name) + " IS UNDER ATTACK", fmt.Sprintf(question, battle.Meteorites, counted(battle.Radars, "tower"))
	case battle.BeatMothership():
		return "THE MOTHERSHIP FALLS", "The saucers lose their way, and drop into the sea. The war is won."
	case battle.MothershipHull > 0:
		return "THE MOTHERSHIP ESCAPES", fmt.Sprintf("%s You can attack again in %d days.", a.losses(), retreatDays)
	default:
		return "THE ATTACK IS OVER", fmt.Sprintf("%d of %d meteorites were stopped. %s", battle.Stopped, battle.Meteorites, a.losses())
	}
}

func (a *attack) losses() string {
	radars, hangars := a.battle.Wrecked()
	if radars+hangars == 0 {
		return "The base is unharmed."
	}
	text := fmt.Sprintf("Wrecked: %s and %s.", counted(radars, "radar"), counted(hangars, "hangar"))
	if lost := len(a.base.fleet()) - max(a.base.hangars-hangars, firstHangars); lost > 0 {
		text += fmt.Sprintf(" %d craft went with them.", lost)
	}
	if cost := a.repairCost(); cost > 0 {
		text += fmt.Sprintf(" Rebuilding what the base cannot do without costs $%d.", cost)
	}
	return text
}

func counted(count int, thing string) string {
	if count != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", count, thing)
}
