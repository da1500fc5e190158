// Package check has the assignment's criteria. Each is one [Check], in a file that has its ID for a name.
// Only those about the report share a file. To add one, write such a file, and put the check in [All].
package check

import (
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

// Check is all that is known about one criterion.
type Check struct {
	ID       string
	Group    Group
	Text     string
	Expected string // what must be seen, as a sentence
	Hint     string // for a student who has not met it
	ByHand   string // how to check it without this program

	Ours   []string // the classes and functions of our C++ version that do the same job
	Moment string   // names the deciding moment of its film
	IsText bool     // it is about something that the player must be able to read

	// Requires names the earlier checks that must be met before Play can say "met". A fault stands without them.
	Requires []string
	// NeedsNoGame lets Play judge a program in which no game could be started.
	NeedsNoGame bool
	// About returns the student's code that a verdict is about, if the verdict names none itself.
	// Without it, that is main.
	About func(reading.Code) []cpp.Place
	// Read judges the code. It says "met" only of what reading can prove.
	Read func(reading.Code) Verdict
	// Play judges what was observed.
	Play func(played) Verdict
}

// played is a game that has been observed, with its code for what play cannot show.
type played struct {
	*observe.Game
	code reading.Code
}

// All returns the checks, in the assignment's order.
func All() []Check {
	return []Check{
		c1(), c2(), c3(), c4(),
		e1(), e2(), e3(), e4(), e5(), e6(), e7(), e8(), e9(), e10(), e11(), e12(), e13(), e14(),
		m1(), m2(), m3(),
		t1(), t2(),
		r1(), r2(), r3(), r4(),
		h1(), h2(), h3(), h4(),
		p1(), p2(), p3(), p4(),
	}
}

// Group is a heading in the assignment.
type Group string

// The groups. Each extra is one, and adds one grade when all of it is met.
const (
	Code       Group = "Code"
	BaseGame   Group = "Base game"
	Menu       Group = "Menu"
	MoreTowers Group = "More towers"
	Rounds     Group = "Rounds"
	HighScores Group = "High scores"
	Report     Group = "Report"
)

func extras() []Group { return []Group{Menu, MoreTowers, Rounds, HighScores} }

// IsExtra reports whether the criterion is optional.
func (c Check) IsExtra() bool { return slices.Contains(extras(), c.Group) }

// IsAboutReport reports whether the criterion is about the report, and not the program.
func (c Check) IsAboutReport() bool { return c.Group == Report }

// methodsOf is the About of a check that concerns one class. See [reading.Code.Methods].
func methodsOf(role roles.Role, words ...string) func(reading.Code) []cpp.Place {
	return func(code reading.Code) []cpp.Place { return code.Methods(role, words...) }
}
