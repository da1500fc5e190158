package play

import (
	"missile-command/kit/controls"
	"missile-command/kit/stage"
)

// Setup is what a new match is made from.
type Setup struct {
	Seed       uint64
	Stage      *stage.Stage
	Names      controls.Names // for showing keys; the rules must not depend on it
	Mode       string         // as in the Definition
	Difficulty Difficulty
	Level      int // an index of Choices.Levels
	Extras     Extras
	// On reports how the player has set a switch now. The rules must not depend
	// on it: give it to the Assistant or the Effects.
	On func(option Switch) bool
}
