package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// drawArming draws a campaign's first screen.
func (e *Effects) drawArming(target scene.RenderTarget) {
	target.DrawText(art.Heading("CHOOSE YOUR BATTERY", middle, 76, 34))
	selected := siege.Batteries[e.selectedCard()].Name
	advice := fmt.Sprintf("Click a card, or press Enter for %s", strings.ToLower(selected))
	if !e.battle.Choice.Guarded() && !e.pointsAtOpenButton() {
		target.DrawText(art.Body(advice, middle, 116).Aligned(scene.Centered))
	}
	for card := range siege.Batteries {
		e.drawBattery(target, card)
	}
	e.drawButton(target, siege.SideButton(), e.challengeLabel(), e.hasChallenges())
	e.drawButton(target, siege.HeadStartButton(), e.headStartLabel(), e.hasHeadStarts())
	if upgrade := e.battle.Run.Campaign.HeadStart; upgrade != "" {
		drawAdvice(target, upgrade.Card().Text+" You get it now, in place of the first dawn's card.", 656, art.Ink)
	}
}

func (e *Effects) drawBattery(target scene.RenderTarget, card int) {
	battery := siege.Batteries[card]
	area := e.drawCard(target, card, len(siege.Batteries), 150, 330, battery.Color)
	x, bottom := area.Center().X, area.Y+area.Height
	battery.DrawBadge(target, mathutil.Vector{X: x, Y: area.Y + 76}, 52)
	target.DrawText(art.Strong(battery.Name, x, area.Y+154, art.Ink).Sized(26).Aligned(scene.Centered))
	drawLines(target, battery.Text, x, area.Y+192)
	if e.unlocks.HasBattery(card) {
		return
	}
	target.DrawShape(scene.Box.In(area.Inset(3), art.Deep.Faded(0.5)))
	target.DrawText(art.Strong("LOCKED", x, bottom-50, art.Warm).Aligned(scene.Centered))
	task := art.Small(siege.MedalNamed(battery.Unlock).Task, x, bottom-24, art.Warm)
	target.DrawText(task.Sized(17).Aligned(scene.Centered).Within(cardWidth - 20))
}

// selectedCard returns the card that Enter would choose.
func (e *Effects) selectedCard() int {
	if e.battle.Phase() == siege.Arming {
		return e.unlocks.NearestBattery(e.battle.Choice.Pointed)
	}
	return e.battle.Choice.Pointed
}

func (e *Effects) hasChallenges() bool { return e.unlocks.NextChallenge() != e.battle.Run.Challenge() }

func (e *Effects) hasHeadStarts() bool { return e.unlocks.NextHeadStart() != e.battle.Run.HeadStart() }

// pointsAtOpenButton reports whether Enter would press a button, and not choose a card.
func (e *Effects) pointsAtOpenButton() bool {
	cursor := e.battle.Cursor()
	return e.hasChallenges() && siege.SideButton().Area.Contains(cursor) ||
		e.hasHeadStarts() && siege.HeadStartButton().Area.Contains(cursor)
}

func (e *Effects) challengeLabel() string {
	switch challenge := e.battle.Run.Challenge(); {
	case challenge > 0:
		return fmt.Sprintf("Challenge %d: %s", challenge, strings.ToLower(siege.Challenges[challenge]))
	case e.hasChallenges():
		return "No challenge"
	default:
		return "Challenges open when you win"
	}
}

func (e *Effects) headStartLabel() string {
	switch upgrade := e.battle.Run.Campaign.HeadStart; {
	case upgrade != "":
		return "Head start: " + upgrade.Card().Name
	case e.hasHeadStarts():
		return "No head start"
	default:
		return "Head starts open with medals"
	}
}
