// Package reference holds what missile-compare shows of our own solution, so that
// an installed copy needs no checkout. make report writes it with package collect.
package reference

import (
	_ "embed" // for reference.json
	"encoding/json"
)

//go:embed reference.json
var stored []byte

// Solution is our game, in pieces to show.
type Solution struct {
	Diagram string             // of the C++ version, in Graphviz's language
	Cpp     map[string]Excerpt // each class and function, by its full name
	Roles   map[string]Role    // by the name that missile-compare has for the role
}

// Role is our answer to one of the assignment's classes.
type Role struct {
	Cpp string // a key of [Solution.Cpp]
	Go  Excerpt
}

// Excerpt is a declaration with its comment.
type Excerpt struct {
	File  string
	Lines []string
}

// Load returns the solution that is built in.
func Load() (solution Solution, err error) {
	err = json.Unmarshal(stored, &solution)
	return solution, err
}
