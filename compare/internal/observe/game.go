// Package observe turns recorded frames into what a person who watched the game would say.
package observe

// Game is all that was observed of one game.
type Game struct {
	Entered bool // a game was started
}

// Film is the stretch of frames that shows something.
type Film struct{}
