// Package reference holds what missile-compare shows of our own solution, so that an installed copy needs no checkout.
// make report writes reference.json with package collect, and the films with the command record.
package reference

import (
	_ "embed" // for reference.json
	"encoding/json"
	"html/template"
	"path"

	"missile-command/compare/cpp"
)

//go:embed reference.json
var stored []byte

// Solution is our game and our guide, in pieces to show.
type Solution struct {
	Diagram   Picture                    // of the C++ version. Its boxes link to "#our-" and a class's anchor.
	Legend    Picture                    // of the arrows
	Files     map[string][]template.HTML // the highlighted lines of the C++ version
	Cpp       map[string]cpp.Place       // each class and function with its comment, by its full name
	Roles     map[string]Role            // by the name that missile-compare has for the role
	Documents []Document                 // the guide and the C++ questions
	Steps     map[string]Step            // by the ID of a criterion
}

// Picture is a diagram that has been laid out.
type Picture struct {
	SVG   template.HTML
	Width float64 // in points
}

// Role is our answer to one of the assignment's classes.
type Role struct {
	Cpp     string // a key of [Solution.Cpp]
	GoFile  string
	GoLines []template.HTML
}

// Document is a page of the report. Its anchors begin with its name and a hyphen. It links to a file of the C++
// version by [FileAnchor], and to nothing else outside the documents.
type Document struct {
	Name, Title string
	Lines       []string // of HTML
}

// Step is the part of the guide after which a criterion is met.
type Step struct {
	Order         int
	Anchor, Title string
}

// FileAnchor returns the anchor of a file of the C++ version.
func FileAnchor(file string) string { return "our-" + path.Base(file) }

// Load returns the solution that is built in.
func Load() (solution Solution, err error) {
	err = json.Unmarshal(stored, &solution)
	return solution, err
}
