package assistant

import (
	"missile-command/games/siege"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// arm returns what an event does on a campaign's first screen, where nothing that is locked can be chosen.
func (a *Assistant) arm(event scene.Event) []scene.Event {
	choice, pressed := &a.battle.Choice, a.asClick(event)
	challenge, headStart := a.unlocks.NextChallenge(), a.unlocks.NextHeadStart()
	onChallenge, onHeadStart := siege.SideButton().PressedBy(pressed), siege.HeadStartButton().PressedBy(pressed)
	switch card := choice.CardChosenBy(pressed); {
	case card < 0 && !onChallenge && !onHeadStart:
		return []scene.Event{event}
	case choice.Guarded(): // the rules would make the wait longer
		return nil
	case onChallenge && challenge != a.battle.Run.Challenge():
		return []scene.Event{siege.ChooseChallenge(challenge)}
	case onHeadStart && headStart != a.battle.Run.HeadStart():
		return []scene.Event{siege.ChooseHeadStart(headStart)}
	case controls.Confirms(event):
		selected := a.unlocks.NearestBattery(choice.Pointed)
		return []scene.Event{{Kind: scene.KeyPressed, Key: siege.CardKeys[selected]}}
	case onChallenge, onHeadStart, !a.unlocks.HasBattery(card):
		return a.refuse()
	default:
		return []scene.Event{event}
	}
}

// wastesReroll reports whether an event asks for other cards when there are none.
func (a *Assistant) wastesReroll(event scene.Event) bool {
	isOffer := a.battle.Phase() == siege.Choosing && a.battle.Run.Campaign != nil
	return isOffer && siege.SideButton().PressedBy(a.asClick(event)) && !a.battle.Choice.HasOtherCards()
}

// leaveLockedCard moves the keyboard's pointer, which begins in the middle, to a battery that can be chosen.
func (a *Assistant) leaveLockedCard() (scene.Event, bool) {
	pointed := a.battle.Choice.Pointed
	if a.hasPointed || a.unlocks.HasBattery(pointed) {
		return scene.Event{}, false
	}
	a.hasPointed = true
	const column, belowText = scene.Width / len(siege.Batteries), 440
	x := float64(column) * (float64(a.unlocks.NearestBattery(pointed)) + 0.5)
	return scene.Event{Kind: scene.MouseMoved, Position: mathutil.Vector{X: x, Y: belowText}}, true
}

// asClick returns Enter, Space or A as the click that it is about to become, and any other event as it is.
func (a *Assistant) asClick(event scene.Event) scene.Event {
	if controls.Confirms(event) {
		return click(a.battle.Cursor())
	}
	return event
}

func (a *Assistant) refuse() []scene.Event {
	a.stage.Play(sound.Refused)
	return nil
}
