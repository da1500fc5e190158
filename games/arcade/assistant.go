package arcade

import (
	"slices"

	"missile-command/kit/controls"
	"missile-command/play"
	"missile-command/scene"
)

// ButtonPerBase reports whether the player wants a mouse button for each base.
// Only the assistant and the look may depend on that.
func (b *Battle) ButtonPerBase() bool {
	return b.options.ButtonPerBase != nil && b.options.ButtonPerBase()
}

// Assistant returns what gives each base a mouse button, while
// [Battle.ButtonPerBase] reports true.
func (b *Battle) Assistant() play.Assistant { return assistant{b} }

// assistant turns a click into a command that names a base. It cannot press the
// base's key instead, because the keyboard may belong to the second player.
type assistant struct {
	battle *Battle
}

func (a assistant) Translate(event scene.Event) []scene.Event {
	index := slices.Index(a.buttons(), event.Key)
	if event.Kind == scene.MousePressed && index >= 0 && a.battle.ButtonPerBase() {
		event.Kind, event.Key = scene.Commanded, a.battle.bases[index].key
	}
	return []scene.Event{event}
}

// buttons returns what the mouse's buttons send, from left to right. The button
// on the left fires the base on the left, even if the settings swap the two.
func (a assistant) buttons() []scene.Key {
	if swapped := a.battle.options.Names.Of(scene.MouseRight) == controls.Names(nil).Of(scene.MouseLeft); swapped {
		return []scene.Key{scene.MouseRight, scene.MouseMiddle, scene.MouseLeft}
	}
	return []scene.Key{scene.MouseLeft, scene.MouseMiddle, scene.MouseRight}
}

func (assistant) Next() (scene.Event, bool) { return scene.Event{}, false }

func (assistant) Draw(scene.RenderTarget) {}

// fireByMouse obeys the assistant's command: the first player aims at its
// position, and fires from the base that has its key.
func (b *Battle) fireByMouse(command scene.Event) {
	player := b.team.players[0]
	for _, base := range b.bases {
		if base.key == command.Key {
			player.handleEvent(scene.Event{Kind: scene.MouseMoved, Position: command.Position})
			b.fire(base, player)
		}
	}
}
