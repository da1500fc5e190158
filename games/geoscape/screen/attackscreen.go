package screen

import (
	"fmt"
	"strings"

	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// For this many of the program's ticks, a click that was meant for the map or the sky chooses nothing.
const dialogGuardTicks = 30

// attackScreen is the battle over a base, and the dialogs before and after it.
type attackScreen struct {
	attack *war.Attack
}

func dialog() mathutil.Rect { return mathutil.Rect{X: 290, Y: 170, Width: 620, Height: 250} }

func (a attackScreen) buttons() []Button {
	place := func(left, width float64, key scene.Key) controls.Button {
		area := mathutil.Rect{X: dialog().X + left, Y: dialog().Y + 190, Width: width, Height: buttonHeight}
		return controls.Button{Area: area, Keys: []scene.Key{key}}
	}
	switch {
	case a.attack.Phase == war.Defending || a.attack.Ticks < dialogGuardTicks:
		return nil
	case a.attack.Phase == war.Asking:
		return []Button{
			{Button: place(24, 250, "f"), action: defend, Label: "Defend it yourself", Lit: true},
			{Button: place(290, 306, "g"), action: leaveToGunners, Label: "Leave it to the gunners"},
		}
	default:
		return []Button{{Button: place(200, 220, "c"), action: Close, Label: "Continue"}}
	}
}

// draw draws the battle and any dialog. The scenery is the effects'.
func (a attackScreen) draw(target scene.RenderTarget, cursor mathutil.Vector, names controls.Names) {
	if a.attack.Phase == war.Defending {
		battleView{a.attack.Battle}.Draw(target)
		art.DrawCrosshair(target, cursor, art.Accent)
		return
	}
	ui.Still(battleView{a.attack.Battle}.Draw).Draw(target)
	title, text := a.words()
	target.DrawShape(scene.Box.In(dialog(), plateColor))
	art.DrawFrame(target, dialog(), 2, art.Warm)
	heading := art.Heading(title, dialog().Center().X, dialog().Y+42, 26)
	target.DrawText(heading.Colored(art.Warm).Within(dialog().Width - 40))
	ui.Wrap(art.Body(text, dialog().X+24, dialog().Y+88), dialog().Width-48, 26).Draw(target)
	target.DrawText(art.Small(a.countdown(), dialog().Center().X, dialog().Y+172, art.Muted).Aligned(scene.Centered))
	for _, button := range a.buttons() {
		button.Draw(target, cursor, names)
	}
}

// countdown says what happens if the player chooses nothing, and when.
func (a attackScreen) countdown() string {
	secondsUntil := func(tick int) string { return counted(1+(tick-a.attack.Ticks-1)/scene.TicksPerSecond, "second") }
	if a.attack.Phase == war.Asking {
		return "The gunners take over in " + secondsUntil(war.QuestionTicks)
	}
	return "This closes in " + secondsUntil(war.ResultTicks)
}

func (a attackScreen) words() (title, text string) {
	battle := a.attack.Battle
	switch {
	case a.attack.Phase == war.Asking:
		const question = "%d meteorites are coming. You have %s, one for each radar. " +
			"A hit wrecks a building. The gunners miss more than a good player."
		title = "BASE " + strings.ToUpper(battle.Name) + " IS UNDER ATTACK"
		return title, fmt.Sprintf(question, battle.Meteorites, counted(battle.Radars, "tower"))
	case battle.BeatMothership():
		return "THE MOTHERSHIP FALLS", "The saucers lose their way, and drop into the sea. The war is won."
	case battle.MothershipHull > 0:
		return "THE MOTHERSHIP ESCAPES",
			fmt.Sprintf("%s You can attack again in %d days.", a.losses(), war.RetreatDays)
	default:
		return "THE ATTACK IS OVER",
			fmt.Sprintf("%d of %d meteorites were stopped. %s", battle.Stopped, battle.Meteorites, a.losses())
	}
}

func (a attackScreen) losses() string {
	radars, hangars := a.attack.Battle.Wrecked()
	if radars+hangars == 0 {
		return "The base is unharmed."
	}
	text := fmt.Sprintf("Wrecked: %s and %s.", counted(radars, "radar"), counted(hangars, "hangar"))
	if lost := a.attack.CraftLost(); lost > 0 {
		text += fmt.Sprintf(" %d craft went with them.", lost)
	}
	if cost := a.attack.RepairCost(); cost > 0 {
		text += fmt.Sprintf(" Rebuilding what the base cannot do without costs $%d.", cost)
	}
	return text
}
