package effects

import (
	"fmt"
	"slices"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	cardWidth  = 330
	adviceLine = 562 // under the campaign's button
)

func (e *Effects) drawOffer(target scene.RenderTarget) {
	e.drawOwned(target)
	target.DrawText(art.Heading("CHOOSE AN UPGRADE", middle, 72, 34))
	e.drawForecast(target, e.battle.Choice.Nights[0])
	offer := e.battle.Choice.Offer
	for index, upgrade := range offer {
		e.drawUpgrade(target, upgrade, e.drawCard(target, index, len(offer), 150, 330, upgrade.Card().Color))
	}
	if campaign := e.battle.Run.Campaign; campaign != nil {
		label, hasOthers := fmt.Sprintf("Reroll the cards (%d left)", campaign.Rerolls), e.battle.Choice.HasOtherCards()
		if !hasOthers {
			label = "There are no other cards"
		}
		e.drawButton(target, siege.SideButton(), label, hasOthers && campaign.Rerolls > 0)
		e.drawHowToChoose(target, adviceLine, len(offer))
	} else {
		e.drawHowToChoose(target, 508, len(offer))
	}
}

func (e *Effects) drawButton(target scene.RenderTarget, button controls.Button, label string, isEnabled bool) {
	ui.Button{
		Area: button.Area, Label: label, Size: 18, Key: e.names.Of(button.Keys[0]),
		Hovered: button.Area.Contains(e.battle.Cursor()), Disabled: !isEnabled,
	}.Draw(target)
}

func (e *Effects) drawUpgrade(target scene.RenderTarget, upgrade siege.Upgrade, area mathutil.Rect) {
	card, level, x := upgrade.Card(), e.battle.Run.Level(upgrade)+1, area.Center().X
	card.DrawBadge(target, mathutil.Vector{X: x, Y: area.Y + 76}, 52)
	target.DrawText(art.Strong(card.Name, x, area.Y+154, art.Ink).Sized(26).Aligned(scene.Centered))
	if level > 1 {
		target.DrawText(art.Strong(fmt.Sprintf("LEVEL %d", level), area.X+area.Width-14, area.Y+24, art.Warm).Sized(17).Aligned(scene.Right))
		card.Text = card.More
	}
	drawLines(target, card.Text, x, area.Y+192)
	e.drawPartner(target, upgrade, area)
}

// drawForecast shows what the next night brings, so that the choice can answer it.
func (e *Effects) drawForecast(target scene.RenderTarget, night siege.Night) {
	const line, pitch = 113, 36
	words := fmt.Sprintf("Night %d, %s:", night.Number, night.Name)
	if name, _ := night.Weather.Describe(); night.Weather != siege.Clear {
		words = fmt.Sprintf("Night %d, %s (%s):", night.Number, night.Name, strings.ToLower(name))
	}
	if night.Boss != nil {
		target.DrawText(art.Body(words+" a boss is coming", middle, line).Colored(art.Warm).Aligned(scene.Centered))
		return
	}
	kinds := kindsOf(night)
	x := middle + 110 - pitch*float64(len(kinds))/2
	target.DrawText(art.Body(words, x, line).Aligned(scene.Right))
	for index, kind := range kinds {
		kind.DrawPortrait(target, mathutil.Vector{X: x + 30 + pitch*float64(index), Y: line}, 13)
	}
}

func kindsOf(night siege.Night) (kinds []*siege.Kind) {
	for _, kind := range night.Mix {
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// drawPartner says what an upgrade combines with: brightly, if the player has that.
func (e *Effects) drawPartner(target scene.RenderTarget, upgrade siege.Upgrade, area mathutil.Rect) {
	partner, text, found := upgrade.Partner()
	if !found {
		return
	}
	words, color := "With "+partner.Card().Name+":", art.Muted
	if e.battle.Run.Has(partner) {
		words, color = "You have "+partner.Card().Name+", so", art.Warm
	}
	y := area.Y + area.Height - 36
	target.DrawShape(scene.Box.In(mathutil.Rect{X: area.X + 16, Y: y - 28, Width: area.Width - 32, Height: 1}, art.Line))
	partner.Card().DrawBadge(target, mathutil.Vector{X: area.X + 34, Y: y}, 18)
	target.DrawText(art.Strong(words, area.X+60, y-10, color).Sized(16).Within(area.Width - 70))
	target.DrawText(art.Small(text, area.X+60, y+11, color).Sized(16).Within(area.Width - 70))
}

// drawCard draws the empty plate of one of some cards, in the middle of its
// column. The one that is pointed at stands out once it can be chosen.
func (e *Effects) drawCard(target scene.RenderTarget, index, count int, top, height float64, color scene.Color) mathutil.Rect {
	const pitch, lift = 380, 10
	area := mathutil.Rect{X: middle + pitch*(float64(index)-float64(count-1)/2) - cardWidth/2, Y: top, Width: cardWidth, Height: height}
	if !e.stage.Calm() {
		area.Y += 40 * (1 - e.fadeIn(0)) * (1 - e.fadeIn(0))
	}
	pointed := index == e.selectedCard() && !e.battle.Choice.Guarded()
	if pointed {
		area.Y -= lift
	}
	ui.DrawCard(target, area, color, pointed)
	ui.DrawKey(target, e.names.Of(siege.CardKeys[index]), mathutil.Vector{X: area.X + 14, Y: area.Y + 24}, art.Ink)
	return area
}

func drawLines(target scene.RenderTarget, text string, x, y float64) {
	const padding, pitch = 24, 25
	ui.Wrap(art.Body(text, x, y).Aligned(scene.Centered), cardWidth-2*padding, pitch).Draw(target)
}

func (e *Effects) drawHowToChoose(target scene.RenderTarget, y float64, count int) {
	if e.battle.Choice.Guarded() {
		return
	}
	var keys []string
	for _, key := range siege.CardKeys[:count] {
		keys = append(keys, e.names.Of(key))
	}
	drawAdvice(target, "Point at a card and fire, or press "+strings.Join(keys, ", "), y, art.Ink)
}

func (e *Effects) drawEnding(target scene.RenderTarget) {
	target.DrawText(art.Heading("THE SUN RISES", middle, 86, 60))
	target.DrawText(art.Body("The Eclipse is broken, and the siege is lifted.", middle, 144).Sized(23).Aligned(scene.Centered))
	secondsLeft := e.battle.Choice.SecondsToFinish()
	for index, card := range [...]struct{ title, text string }{
		siege.Finish: {"Finish", fmt.Sprintf("See your result. This is chosen for you in %d s.", secondsLeft)},
		siege.PlayOn: {"Play on", "Keep your upgrades and your win. The nights never end."},
	} {
		area := e.drawCard(target, index, 2, 200, 140, art.Good)
		target.DrawText(art.Strong(card.title, area.Center().X, area.Y+40, art.Good).Sized(28).Aligned(scene.Centered))
		drawLines(target, card.text, area.Center().X, area.Y+82)
	}
	e.drawHowToChoose(target, 368, 2)
}
