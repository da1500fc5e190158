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

// Theme names a piece of music.
type Theme int

// The themes.
const (
	NoTheme Theme = iota // silence
	MenuTheme
	BattleTheme
	BossTheme
	CalmTheme
)

// Music is what should be playing now.
type Music struct {
	Theme  Theme
	Danger float64 // from 0 to 1; the battle and boss themes gain parts as it grows
}

// Stereo is a [Speaker] that can place an effect.
type Stereo interface {
	Speaker
	// PlayPanned plays an effect from the left at -1 to the right at 1.
	PlayPanned(effect Effect, pan float64)
}
