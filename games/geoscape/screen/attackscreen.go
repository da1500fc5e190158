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
	funds  int
}

// dialog returns its plate, which grows upwards if it has much to say.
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
		battleView{a.attack.Battle, true}.Draw(target)
		art.DrawCrosshair(target, cursor, art.Accent)
		return
	}
	battleView{battle: a.attack.Battle}.Draw(target)
	a.drawWords(target)
	target.DrawText(art.Small(a.countdown(), dialog().Center().X, dialog().Y+172, art.Muted).Aligned(scene.Centered))
	for _, button := range a.buttons() {
		button.Draw(target, cursor, names)
	}
}

func (a attackScreen) drawWords(target scene.RenderTarget) {
	const pitch, usualLines = 26, 3
	plate := dialog()
	title, text := a.words()
	wrap := func() ui.Paragraph { return ui.Wrap(art.Body(text, plate.X+24, plate.Y+88), plate.Width-48, pitch) }
	growth := pitch * float64(max(len(wrap())-usualLines, 0))
	plate.Y, plate.Height = plate.Y-growth, plate.Height+growth
	target.DrawShape(scene.Box.In(plate, plateColor))
	art.DrawFrame(target, plate, 2, art.Warm)
	target.DrawText(art.Heading(title, plate.Center().X, plate.Y+42, 26).Colored(art.Warm).Within(plate.Width - 40))
	wrap().Draw(target)
}

// countdown says what happens if the player chooses nothing, and when.
func (a attackScreen) countdown() string {
	secondsUntil := func(tick int) string { return counted(1+(tick-a.attack.Ticks-1)/scene.TicksPerSecond, "second") }
	if a.attack.Waits {
		return "The war waits for you."
	}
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
			fmt.Sprintf("It had %d of %d hull left. %s You can attack again in %d days.",
				battle.Mothership.Hull, battle.MothershipHull, a.losses(), war.RetreatDays)
	default:
		return "THE ATTACK IS OVER",
			fmt.Sprintf("%d of %d meteorites were stopped. %s", battle.Stopped, battle.Meteorites, a.losses())
	}
}

// losses says what the battle has destroyed, and what that costs.
func (a attackScreen) losses() string {
	radars, hangars := a.attack.Battle.Wrecked()
	if radars+hangars == 0 {
		return "The base is unharmed."
	}
	text := fmt.Sprintf("Wrecked: %s and %s.", counted(radars, "radar"), counted(hangars, "hangar"))
	var names []string
	for _, craft := range a.attack.CraftLost() {
		names = append(names, craft.Record.Name())
	}
	if names != nil {
		text += " Craft lost with them: " + strings.Join(names, ", ") + "."
	}
	if cost := a.attack.RepairCost(); cost > 0 {
		text += fmt.Sprintf(" You pay $%d now, for what the base cannot do without.", min(cost, a.funds))
	}
	if cost := a.attack.ReplacementCost(); cost > 0 {
		text += fmt.Sprintf(" To buy back what is gone would cost $%d.", cost)
	}
	return text
}
