package play

import "missile-command/mathutil"

// HUD is what the program adds to a game's picture during play.
type HUD struct {
	Hint string // one line of controls, shown as play begins; write a key in braces
	// BestAt, if set, is the middle of the line "BEST 1200".
	BestAt mathutil.Vector
	// NoticeTop, if set, moves the program's messages during play from their place just under the Hint.
	NoticeTop    float64
	DrawsPointer bool // the game draws its own pointer, so the system's arrow is hidden
	HoldsPointer bool // the mouse is kept inside the window
}
