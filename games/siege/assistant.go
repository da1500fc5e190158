package siege

import (
	"missile-command/games/siege/internal/effects"
	"missile-command/games/siege/internal/rules"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A button that is held fires again after firstRepeatTicks, so that a slow click is one shot.
const (
	firstRepeatTicks = 20
	repeatTicks      = 14
)

// assistant repeats a held fire button, and keeps a person from choosing what is locked. It
// works before the recording, so a replay needs neither the option nor the medals.
type assistant struct {
	visuals     *effects.Effects
	holdsToFire func() bool
	held        scene.Key // "" if no fire button is down
	waitTicks   int
}

func (a *assistant) Translate(event scene.Event) []scene.Event {
	battle := a.visuals.Battle
	switch {
	case battle.Phase() == rules.Arming && a.choosesLocked(event):
		a.visuals.Stage.Play(sound.Refused)
		return nil
	case battle.Phase() == rules.Fighting && (event.Presses(scene.MouseLeft) || controls.Confirms(event)):
		a.held, a.waitTicks = event.Key, firstRepeatTicks
	case event.Kind == scene.FocusLost, event.Key == a.held && (event.Kind == scene.KeyReleased || event.Kind == scene.MouseReleased):
		a.held = ""
	}
	return []scene.Event{event}
}

func (a *assistant) choosesLocked(event scene.Event) bool {
	battle := a.visuals.Battle
	if controls.Confirms(event) { // which is about to become a click
		event = click(battle.Cursor())
	}
	card := battle.Choice.CardChosenBy(event)
	return card >= 0 && (a.visuals.BatteryLock(card) != "" || a.visuals.ChallengeLock() != "")
}

func (a *assistant) Next() (scene.Event, bool) {
	battle := a.visuals.Battle
	if battle.Phase() != rules.Fighting {
		a.held = ""
	}
	a.waitTicks--
	if a.held == "" || a.waitTicks > 0 || !a.holdsToFire() || battle.Battery.TurretFor(battle.Cursor()) == nil {
		return scene.Event{}, false
	}
	a.waitTicks = repeatTicks
	return click(battle.Cursor()), true
}

func (*assistant) Draw(scene.RenderTarget) {}

func click(at mathutil.Vector) scene.Event {
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: at}
}
