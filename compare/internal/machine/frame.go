package machine

import (
	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/instrument"
	"missile-command/mathutil"
)

// Line is a line of the student's code.
type Line = instrument.Line

// Frame is what a player sees at one moment.
type Frame struct {
	Time   float64 // in seconds of the game's own time
	Size   mathutil.Vector
	Calls  []drawing.Call
	Owners []Owner // by drawing.Call.Owner

	Stack     []string // the student's functions that were running, the outermost first
	Sounds    int      // how many have been played so far
	Printed   string   // on the console, since the frame before
	WantsLine bool     // the game waits for something to be typed on the console
}

// Owner says what is known of the object behind a draw call.
type Owner struct {
	Class  string   // one of the traced [Classes], or ""
	Object Identity // of that class, or else the SFML object that was drawn
	Drawn  Line     // the line that drew it
	Made   Line     // and the line that allocated it, if it is on the heap
}

// Identity tells objects apart, also one that gets the address of another that was deleted.
type Identity struct {
	Address uint32
	Block   uint32 // the serial number of its block on the heap, or 0
}

// Ending is how one run of the program ended.
type Ending struct {
	Returned  bool    // it ended by itself, with no crash that stopped it
	Exited    Line    // where it called exit, which skips the destructors of local variables
	Counted   bool    // its leaks were counted
	Stopped   *Fault  // why it had to be stopped, and where it was then
	Lacks     string  // what it needed that the stand-in does not have
	Crashes   []Fault // the first few
	Leaks     []Leak  // the oldest first
	Undefined []Fault // behaviour that C++ does not define, but that did no visible harm
	Missing   []string
	Strays    []Stray // the first few
	Printed   string  // the end of its console
	Writes    []Write // the first few files that it opened for writing
}

// Fault is something that went wrong at a line.
type Fault struct {
	What string // it completes "The program ..."
	Time float64
	Line
}

// Stray is a font, picture or sound that was not where the game asked for it.
type Stray struct {
	Path    string // as the game wrote it
	FoundAt string // where else the disk has it, or ""
	IsFont  bool
	Line
}

// Write is an attempt to open a file for writing.
type Write struct {
	Path   string
	Failed bool
	Line
}

// Leak is what one line allocated, and nothing deleted.
type Leak struct {
	Blocks, Bytes int
	Line
}
