// Package assistant repeats a held fire button, and keeps a person from choosing what is locked or
// useless. It works before the recording, so a replay needs neither the option nor the medals.
package assistant

import (
	"cmp"

	"missile-command/games/siege"
	"missile-command/games/siege/unlocks"
	"missile-command/kit/controls"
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
	unlocks     *unlocks.Unlocks
	holdsToFire func() bool
	held        scene.Key // "" if no fire button is down
	waitTicks   int
	hasPointed  bool // the pointer is no longer where it began
}

// New returns an assistant for a battle. It plays its refusals on the stage, which may be nil.
func New(battle *siege.Battle, on *stage.Stage, opened *unlocks.Unlocks, holdsToFire func() bool) *Assistant {
	return &Assistant{battle: battle, stage: cmp.Or(on, &stage.Stage{}), unlocks: opened, holdsToFire: holdsToFire}
}

// Translate notes the fire button, and watches over the cards.
func (a *Assistant) Translate(event scene.Event) []scene.Event {
	a.hasPointed = a.hasPointed || controls.FromMouse(event)
	switch {
	case a.battle.Phase() == siege.Arming:
		return a.arm(event)
	case a.wastesReroll(event):
		return a.refuse()
	case a.battle.Phase() == siege.Fighting && (event.Presses(scene.MouseLeft) || controls.Confirms(event)):
		a.held, a.waitTicks = event.Key, firstRepeatTicks
	case event.Kind == scene.FocusLost,
		event.Key == a.held && (event.Kind == scene.KeyReleased || event.Kind == scene.MouseReleased):
		a.held = ""
	}
	return []scene.Event{event}
}

// Next fires again, while the button is held and a tower is ready.
func (a *Assistant) Next() (scene.Event, bool) {
	if a.battle.Phase() == siege.Arming {
		return a.leaveLockedCard()
	}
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
