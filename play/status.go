package play

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Status is what the program can ask about a game in progress. No answer may change the game.
type Status struct {
	// Facts returns the game's own part of the -headless line: "score=0 lives=3".
	Facts func() string
	// Decided reports that the score is final, although the game still shows an
	// ending. Leaving during it then keeps the score.
	Decided func() bool
	// Still reports that the picture will not change until the player acts.
	Still func() bool
	// WantsEscape reports that the game needs Esc itself, to close something.
	WantsEscape func() bool
	// Progress says where a saved game stands, for Continue: "night 6, hard, 504,825".
	Progress func() string
	// Unsaved names what the save leaves out just now, such as "this night", or returns "".
	Unsaved func() string
	// DrawInventory lists what the player has, on both sides of the pause menu.
	DrawInventory func(target scene.RenderTarget, left, right mathutil.Rect)
}
