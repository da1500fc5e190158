// Package play is the contract between a game and the program around it.
//
// Every game needs three things, which this file begins with: a [Game] with its rules, a
// [Definition] with a Name and a New, and a [Match] that holds the Game. All else is optional,
// and is a field of the Definition or of the Match, so the compiler checks its name and its type.
package play

import (
	"missile-command/kit/info"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Game is the rules and the look of one game. The same events at the same
// ticks must give the same game.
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

// Definition is a game as the program offers it.
type Definition struct {
	// Every game needs these two.

	Name string // for -play, replays and files: lower-case letters, digits and hyphens
	New  func(setup Setup) Match

	// Most games want these.

	Instructions info.Instructions // write a key in braces: see controls.Names.Fill
	ScoreFile    string            // the name of the game's top five in the data folder
	LocalScores  bool              // a ScoreFile in the working directory is used first
	// PointerReach, if set, makes the arrows and the stick move the mouse within
	// it, and Space, Enter and the gamepad's A click.
	PointerReach mathutil.Rect

	// A game that is saved needs these, and State and Revision in its Match.

	// Resume rebuilds a match from Match.State, and refuses a state that no game could have reached.
	Resume      func(setup Setup, state []byte) (Match, error)
	SaveVersion int

	// A game with more than one set of rules needs these.

	// Modes are the other rules, which the menu offers first. Each has this Name and
	// a Mode of its own, and so its own save. Give it its own ScoreFile too.
	Modes []Definition
	Mode  string // for -mode, replays and files; "" for the rules that the game began with

	// Each of these has a file of its own.

	Cover   Cover   // how the menus show the game
	Choices Choices // what the player can choose
	HUD     HUD     // what the program adds to the picture during play
	Course  Course  // what only the course's game needs
	Tools   []Tool  // flags of the game's own
}

// Match is one game with everything that attaches to it.
type Match struct {
	// Every game needs this.

	Game Game

	// Most games want these.

	Outcome func() info.Outcome // words the ending, and gives the score
	Effects Effects
	Music   func() sound.Music // what should be playing; without it, the calm theme plays
	Pilot   Pilot              // for the demo and -autoplay

	// A game that is saved needs these. It is also saved when it is paused or left.

	// State returns the game as JSON. If that has the fields "seed" and "difficulty"
	// (a [Difficulty]), the game gets them back in its Setup when it is resumed.
	State func() ([]byte, error)
	// Revision changes whenever it should be saved, and is 0 until there is anything to save.
	Revision func() int

	// Each of these has a file of its own.

	Assistant Assistant // comforts for a person who plays
	Status    Status    // what the program can ask about the game
	Inspect   Inspect   // what the inspector shows
	Medals    Medals    // what the player earns from one run to the next
}

// Effects watch a game, and add sparks, scenery and sound. They are drawn behind it.
type Effects interface {
	scene.Drawable
	Update()
}

// Pilot plays a game with the events that a person would send.
type Pilot interface {
	// Next is called before each tick, and returns an event if there is one.
	Next() (scene.Event, bool)
}
