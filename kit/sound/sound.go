// Package sound names the sound effects. The window makes and plays them.
package sound

// Effect names a sound.
type Effect int

// The effects.
const (
	Launch  Effect = iota
	Refused        // an action that cannot be done now
	Blast
	Impact
	Round // a round, wave or season begins
	GameOver
	Victory
	Move   // the selection moves, or a counter ticks
	Select // a choice is made
	Chime  // something is gained
	Thud   // something is put down
	Alert  // something needs attention
)

// Speaker plays effects.
type Speaker interface {
	Play(effect Effect)
}
