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
	letters  []rune
	offered  bool // the letters are the last name, which typing replaces
	begun    bool // a key has been pressed since the name was asked for
	heldOver bool // a key is repeating that was pressed during the game
}

func (n *nameEntry) String() string { return string(n.letters) }

func (n *nameEntry) handleEvent(event scene.Event) {
	n.watchKeys(event)
	if n.heldOver {
		return
	}
	if n.offered && (event.Kind == scene.TextEntered || event.Presses(scene.KeyBackspace)) {
		n.letters, n.offered = nil, false
	}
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

// watchKeys notices a player who is still steering, and means to spell nothing.
func (n *nameEntry) watchKeys(event scene.Event) {
	switch event.Kind {
	case scene.KeyPressed:
		n.begun, n.heldOver = true, false
	case scene.KeyRepeated:
		n.heldOver = !n.begun
	case scene.KeyReleased:
		n.heldOver = false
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
