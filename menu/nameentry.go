package menu

import (
	"slices"

	"missile-command/internal/scores"
	"missile-command/scene"
)

// The letters that a gamepad can choose from.
const padLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ0123456789 "

// nameEntry is a name being typed, or spelled with a gamepad as on an arcade
// machine: up and down change the last letter, right adds one, left removes it.
type nameEntry struct {
	letters []rune
}

func (n *nameEntry) String() string { return string(n.letters) }

func (n *nameEntry) handleEvent(event scene.Event) {
	if event.Kind == scene.TextEntered {
		n.add(event.Text)
	}
	if event.Kind != scene.KeyPressed && event.Kind != scene.KeyRepeated {
		return
	}
	switch event.Key {
	case scene.KeyBackspace, scene.PadLeft, scene.StickLeft, scene.PadB:
		n.letters = n.letters[:max(len(n.letters)-1, 0)]
	case scene.PadRight, scene.StickRight:
		n.add("A")
	case scene.PadUp, scene.StickUp:
		n.turnLast(1)
	case scene.PadDown, scene.StickDown:
		n.turnLast(-1)
	}
}

func (n *nameEntry) add(text string) {
	n.letters = []rune(scores.Printable(n.String() + text))
}

func (n *nameEntry) turnLast(step int) {
	if len(n.letters) == 0 {
		n.add("A")
		return
	}
	wheel, last := []rune(padLetters), &n.letters[len(n.letters)-1]
	*last = wheel[(max(slices.Index(wheel, *last), 0)+step+len(wheel))%len(wheel)]
}
