// Package play runs any game: it feeds it input from a person, a pilot or a
// replay, and adds the pause screen, the effects and the inspector from outside.
package play

import (
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/scene"
)

// Game is the rules and the look of one game. The same events at the same
// ticks must give the same game.
//
// It may also have the methods of [Resting], [Layered] and [Viewed].
type Game interface {
	scene.Drawable
	// HandleEvent gets input between ticks. When the game is paused it gets
	// FocusLost, and must let go of every key.
	HandleEvent(event scene.Event)
	// Update advances one tick. It must do nothing once the game is over.
	Update(seconds float64)
	Over() bool
	Scene() *scene.Scene
}

// Resting is a game that often stands still, and then need not be drawn.
type Resting interface {
	Still() bool
}

// Layered is a game that at times needs Esc itself, to close something.
type Layered interface {
	WantsEscape() bool
}

// Viewed is a game whose objects' positions are not in canvas units.
type Viewed interface {
	View() scene.View
}

// Pilot plays a game with the events that a person would send.
type Pilot interface {
	// Next is called before each tick, and returns an event if there is one.
	Next() (scene.Event, bool)
}

// Effects watch a game and dress it. They are drawn behind it.
type Effects interface {
	scene.Drawable
	Update()
}

// Match is one game with everything that attaches to it.
type Match struct {
	Game    Game
	Pilot   Pilot
	Effects Effects        // may be nil
	Notes   scene.Drawable // drawn with the inspector; may be nil
	// Facts returns the game's own part of the -headless line: "score=0 lives=3".
	Facts func() string
	// Outcome words the ending.
	Outcome func() menu.Outcome
	// Decided, if set, reports that the score is final although the game still
	// shows an ending. Leaving during it then keeps the score.
	Decided func() bool

	// For a game that is saved: State returns it as JSON, and Revision changes
	// whenever it should be saved. It is 0 until there is anything to save. The
	// game is also saved when it is paused or left.
	State    func() ([]byte, error)
	Revision func() int
}

// Setup is what a new match is made from.
type Setup struct {
	Seed   uint64
	Extras Extras
	Stage  *stage.Stage
}

// Definition is a game as the program offers it.
type Definition struct {
	Name         string // for -play and replays
	Instructions menu.Instructions
	Hint         string // one line of controls, shown as play begins
	// Featured games stand on the main menu, and the rest under "More games".
	Featured bool
	// Briefed games open with their instructions.
	Briefed bool
	// PointerReach, if set, makes the arrows and the stick move the mouse within
	// it, and Space, Enter and the gamepad's A click.
	PointerReach mathutil.Rect
	// ScoreFile names the game's top five in the data folder, if it has one.
	ScoreFile string
	New       func(setup Setup) Match

	// For a game that is saved: Resume rebuilds a match from Match.State, and
	// refuses a state that no game could have reached.
	Resume      func(setup Setup, state []byte) (Match, error)
	SaveVersion int
}
