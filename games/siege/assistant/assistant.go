// Package assistant repeats a held fire button, and keeps a person from choosing what is locked. It
// works before the recording, so a replay needs neither the option nor the medals.
package assistant

import (
	"cmp"

	"missile-command/games/siege"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A button that is held fires again after firstRepeatTicks, so that a slow click is one shot.
const (
	firstRepeatTicks = 20
	repeatTicks      = 14
)

// Assistant is Siege's play.Assistant. Make it with [New].
type Assistant struct {
	battle      *siege.Battle
	stage       *stage.Stage
	isLocked    func(battery int) bool
	holdsToFire func() bool
	held        scene.Key // "" if no fire button is down
	waitTicks   int
}

// New returns an assistant for a battle. It plays its refusals on the stage, which may be nil.
func New(battle *siege.Battle, on *stage.Stage, isLocked func(battery int) bool, holdsToFire func() bool) *Assistant {
	return &Assistant{battle: battle, stage: cmp.Or(on, &stage.Stage{}), isLocked: isLocked, holdsToFire: holdsToFire}
}

// Translate notes the fire button, and drops the choice of a battery that is locked.
func (a *Assistant) Translate(event scene.Event) []scene.Event {
	switch {
	case a.battle.Phase() == siege.Arming && a.choosesLocked(event):
		a.stage.Play(sound.Refused)
		return nil
	case a.battle.Phase() == siege.Fighting && (event.Presses(scene.MouseLeft) || controls.Confirms(event)):
		a.held, a.waitTicks = event.Key, firstRepeatTicks
	case event.Kind == scene.FocusLost,
		event.Key == a.held && (event.Kind == scene.KeyReleased || event.Kind == scene.MouseReleased):
		a.held = ""
	}
	return []scene.Event{event}
}

func (a *Assistant) choosesLocked(event scene.Event) bool {
	if controls.Confirms(event) { // which is about to become a click
		event = click(a.battle.Cursor())
	}
	card := a.battle.Choice.CardChosenBy(event)
	return card >= 0 && a.isLocked(card)
}

// Next fires again, while the button is held and a tower is ready.
func (a *Assistant) Next() (scene.Event, bool) {
	if a.battle.Phase() != siege.Fighting {
		a.held = ""
	}
	a.waitTicks--
	if a.held == "" || a.waitTicks > 0 || !a.holdsToFire() || a.battle.Battery.TurretFor(a.battle.Cursor()) == nil {
		return scene.Event{}, false
	}
	a.waitTicks = repeatTicks
	return click(a.battle.Cursor()), true
}

// Draw draws nothing: the effects show the locks.
func (*Assistant) Draw(scene.RenderTarget) {}

func click(at mathutil.Vector) scene.Event {
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: at}
}
