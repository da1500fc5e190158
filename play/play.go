// Package play is the contract between a game and the program around it.
//
// A game is a [Game] and a [Definition]. Everything optional is a field of the
// Definition or of its [Match], so the compiler checks its name and its type.
package play

import (
	"missile-command/kit/controls"
	"missile-command/kit/info"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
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

// Definition is a game as the program offers it. Only Name and New must be set.
// The fields are in the order in which a new game comes to need them.
type Definition struct {
	Name string // for -play, replays and files: lower-case letters, digits and hyphens
	New  func(setup Setup) Match

	// Most games want these. In the texts, write a key in braces: see controls.Names.Fill.

	Instructions info.Instructions
	Hint         string // one line of controls, shown as play begins
	ScoreFile    string // the name of the game's top five in the data folder
	// PointerReach, if set, makes the arrows and the stick move the mouse within
	// it, and Space, Enter and the gamepad's A click.
	PointerReach mathutil.Rect

	// In the menus.

	Tagline string // what the game is, in up to 90 characters
	// Poster returns a still picture of the game. The first game's is behind the menus.
	Poster     func() scene.Drawable
	Featured   bool // it comes before the others on the main menu, which has room for six games
	Briefed    bool // it opens with a page that says how to begin
	EndsAtMenu bool // Game Over offers the main menu first, and another game second

	// What the player can choose.

	HasDifficulty bool // it is Setup.Difficulty
	Daily         bool // the day's game, whose seed is the date, and which has its own save and scores
	// Levels name the places where a game can start, such as "Wave 5". The choice is Setup.Level.
	Levels []string
	// Modes are other rules for the same game, which the menu offers first. Each has this Name and
	// a Mode of its own, and so its own save. Give it its own ScoreFile too.
	Modes []Definition
	Mode  string // for -mode, replays and files; "" for the rules that the game began with
	// Switches are the game's own settings. Read them with Setup.On.
	Switches []Switch

	// For a game that is saved.

	// Resume rebuilds a match from Match.State, and refuses a state that no game could have reached.
	Resume      func(setup Setup, state []byte) (Match, error)
	SaveVersion int

	// Details.

	DrawsPointer bool // so the system's arrow is hidden during play
	HoldsPointer bool // the mouse is kept inside the window during play
	HintBelow    bool // the hint is shown at the bottom, because the game needs the top
	LocalScores  bool // a ScoreFile in the working directory is used first
	// BestAt, if set, is the middle of the line "BEST 1200" that is drawn during play.
	BestAt mathutil.Vector
	// ExtraRules returns the further lines of instructions that extras need.
	ExtraRules func(extras Extras) []string
	Tools      []Tool
}

// Setup is what a new match is made from.
type Setup struct {
	Seed       uint64
	Extras     Extras
	Difficulty Difficulty
	Mode       string // as in the Definition
	Level      int    // an index of Definition.Levels
	Stage      *stage.Stage
	Names      controls.Names // for showing keys; the rules must not depend on it
	// On reports how the player has set a switch now. The rules must not depend
	// on it: give it to the Assistant or the Effects.
	On func(option Switch) bool
}

// Switch is a setting of one game that is on or off.
type Switch struct {
	Name    string // in the settings file: lower-case letters and hyphens
	Label   string // in the menu
	Default bool
}

// Difficulty is how hard a game is. The zero value is Normal.
type Difficulty int

// The difficulties.
const (
	Easy Difficulty = iota - 1
	Normal
	Hard
)

// Extras are the course's four optional features, as -extras has chosen them.
type Extras struct {
	Menu, Towers, Rounds, HighScores bool
}

// Match is one game with everything that attaches to it. Only Game must be set.
// The fields are in the order in which a new game comes to need them.
type Match struct {
	Game Game
	// Outcome words the ending, and gives the score.
	Outcome func() info.Outcome

	// Polish.

	Effects Effects
	// Music returns what should be playing. Without it, the calm theme plays.
	Music func() sound.Music
	Pilot Pilot // for the demo and -autoplay
	// Facts returns the game's own part of the -headless line: "score=0 lives=3".
	Facts func() string

	// A game that is saved needs both of these. It is also saved when it is paused or left.

	// State returns the game as JSON. If that has the fields "seed" and "difficulty"
	// ("easy", "normal" or "hard"), the game gets them back in its Setup when it is resumed.
	State func() ([]byte, error)
	// Revision changes whenever it should be saved, and is 0 until there is anything to save.
	Revision func() int

	// For the inspector.

	Notes scene.Drawable // drawn with it
	// Probe is drawn in their place in a pause, and shows what a click at a point of the canvas would do.
	Probe func(target scene.RenderTarget, point mathutil.Vector)
	Field mathutil.Rect // the part of the canvas that is free of the HUD
	// View takes the objects' positions to the canvas, if they are in other units.
	View func() scene.View

	// Details.

	Assistant Assistant // used only while a person plays
	// Decided reports that the score is final, although the game still shows an
	// ending. Leaving during it then keeps the score.
	Decided func() bool
	// Still reports that the picture will not change until the player acts.
	Still func() bool
	// WantsEscape reports that the game needs Esc itself, to close something.
	WantsEscape func() bool
}

// Pilot plays a game with the events that a person would send.
type Pilot interface {
	// Next is called before each tick, and returns an event if there is one.
	Next() (scene.Event, bool)
}

// Assistant stands between a person and a game, before the recording. So it can
// add a comfort, such as ignoring a double click, and old replays stay right.
type Assistant interface {
	// Translate returns the events that the game gets in place of the person's.
	Translate(event scene.Event) []scene.Event
	// A Pilot's Next lets it send an event of its own before a tick.
	Pilot
	// Draw draws over the game.
	scene.Drawable
}

// Effects watch a game, and add sparks, scenery and sound. They are drawn behind it.
type Effects interface {
	scene.Drawable
	Update()
}

// Tool is a flag that reads a file, prints something about it, and exits.
type Tool struct {
	Flag, Usage string
	Run         func(file []byte) (output string, err error)
}
