package frames

import "missile-command/compare/internal/machine"

// Trials is all that the experiments saw of one game. One that could not be made is empty.
type Trials struct {
	Rate          int     // the frames a second at which it was played
	HasFrameLimit bool    // it sets one, or turns on vertical sync
	Opening       Frame   // a second after the start
	Entered       bool    // a game was started
	WayIn         string  // how, such as `a click on "Play"`. It is empty if the game starts at once.
	Menus         []Frame // the screens on that way

	Watch   Recording   // nothing is fired, until the game ends
	Paces   []Recording // a shot and a few seconds of watching, at each of [PaceRates]
	Shots   []Recording // single shots near each tower, and far away
	Burst   Recording   // BurstClicks clicks in half a second, and more later
	Resized Recording   // a shot in a smaller window
	Hunts   []Recording // meteorites are shot down for several rounds
	Repeats []Game      // several games in one run of the program
	Scores  []Game      // one game in each run: five fill the list, one belongs in it, and one is too low
	Exit    Exit
	Wild    Recording // clicks everywhere, and then the window is closed

	Endings  []Ending          // of every run
	Pictures map[string][]byte `json:"-"` // JPEG files
}

// BurstClicks is the number of quick clicks that begin [Trials.Burst].
const BurstClicks = 8

// PaceRates returns the frame rates that are compared.
func PaceRates() []int { return []int{60, 1000} }

// The names of the pictures.
const (
	PictureOfPlay     = "play"
	PictureOfBurst    = "burst"
	PictureOfNewRound = "round"
	PictureOfGameOver = "game-over"
	PictureOfLowScore = "low-score"
	PictureOfOpening  = "opening"
)

// Game is one game, and what followed it.
type Game struct {
	Recording
	Refused bool // the menu did not start it
	After   Outcome
	By      string            // what was done to get there from its end, if anything
	Files   map[string]string // the files that the program had changed, once it had ended
}

// Outcome is where a program went after a game.
type Outcome string

// The outcomes.
const (
	Unfinished  Outcome = ""
	AtMenu      Outcome = "menu"
	InNewGame   Outcome = "new game"
	ProgramEnds Outcome = "exit"
	Stuck       Outcome = "stuck"   // every text was clicked, and every known key that the code tests was pressed
	GaveUp      Outcome = "gave up" // there was too much to try
)

// Exit is the attempt to leave by the menu.
type Exit struct {
	By string // what ended the program, or ""
}

// Ending is how one run of the program ended.
type Ending struct {
	During string // the experiment
	machine.Ending
}

// The names of the runs that are judged apart.
const (
	DuringWild   = "wild clicks, and closing the window in the middle of a game"
	DuringScores = "games for the list of high scores" // their score file was emptied, which the game need not expect
)
