package recording

import (
	"missile-command/compare/internal/machine"
)

// Trials is all that the pilot recorded of one game. An experiment that could not be made is empty.
type Trials struct {
	Guide         Guide
	Rate          int // the frames a second at which it was played
	HasFrameLimit bool

	Opening     *Recording // from the start of the program into a game, or as far as it came
	Entered     bool       // a game was started
	SawMenu     bool       // a still screen offered something, whether or not it could be passed
	WayIn       string     // such as `a click on "Play"`. It is empty if the game starts at once.
	RightButton bool       // only the right mouse button fires, and the other experiments use it

	Idle    []*Recording // nothing is fired, until the game ends
	Shots   []*Recording // single shots all over the sky
	Ignored []*Recording // and with the left button, if that fires nothing
	Volleys []*Recording // fast clicks at one place
	Hunts   []*Recording // meteorites are shot down for several rounds
	Pairs   []*Recording // and two are put side by side for one missile
	Late    []*Recording // one lands, the rest of the first few are shot down, and then nothing is fired
	Repeats []Game       // several games in one run of the program
	Scores  []Game       // one game in each run, with the files of the run before
	Exit    Exit
	Paces   []*Recording // a shot and a few seconds of watching, at each of [PaceRates]
	Resized *Recording   // a shot in a smaller window
	Wild    *Recording   // clicks everywhere, and then the window is closed

	// AfterSpace has the files, a run after a name with a space was put into the list of Scores.
	AfterSpace map[string][]byte

	Endings []Ending // of every run
}

// PaceRates returns the frame rates that are compared.
func PaceRates() []int { return []int{60, 240} }

// Game is one game, and what followed it.
type Game struct {
	*Recording
	Refused  bool // the menu did not start it
	GaveName bool // one was typed into the window at its end
	After    Outcome
	By       string            // what was done to get there from its end, if anything
	Others   []Outcome         // where other choices at its end have led
	Files    map[string][]byte // those that the program had written by then
}

// Outcome is where a program went after a game.
type Outcome int

// The outcomes.
const (
	Unfinished Outcome = iota
	AtMenu
	InNewGame
	ProgramEnds
	Stuck  // every text and button was clicked, and every key that the code tests was pressed
	GaveUp // there was too much to try
)

// Exit is the search for a way to leave by the menu.
type Exit struct {
	*Recording        // of the try that worked, or else of the first
	By         string // what ended the program, or ""
	IsOffered  bool   // that was a click on the menu, a choice in it, or a key that it names
	TriedAll   bool
}

// Ending is how one run of the program ended.
type Ending struct {
	machine.Ending
	During    string     // the experiment
	Last      *Recording // its last stretch
	IsAltered bool       // its score file was emptied, or a meteorite moved, which the game need not expect
}
