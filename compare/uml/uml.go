// Package uml draws class diagrams, for the report and for missile-compare. A
// [Diagram] is plain data. It can be written for Graphviz or PlantUML, and laid
// out as SVG and PNG by a Graphviz that is built in.
package uml

import (
	"strings"
	"unicode/utf8"
)

// Diagram is a class diagram.
type Diagram struct {
	Boxes    []Box
	Arrows   []Arrow
	Rows     [][]string // each has the IDs of boxes that stand side by side, left to right
	Sideways bool       // bases stand to the left, and not above
	Squeezed bool       // boxes move closer together to suit the width of a page, though arrows must then bend more
}

// BoxKind decides a box's colour.
type BoxKind int

// The kinds of box.
const (
	Concrete BoxKind = iota
	Abstract         // or an interface
	Outside          // a class that is only named, such as sf::Drawable
)

// Box is a class. All of its texts may hold any characters.
type Box struct {
	ID      string
	Name    string
	Note    string // small, above the name
	Kind    BoxKind
	Fields  []string
	Methods []string
	Link    string // where a click in the SVG leads
}

// ArrowKind is a relation between two classes.
type ArrowKind int

// The relations. Each reads from an arrow's From to its To.
const (
	Derives ArrowKind = iota
	Implements
	Composition
	Aggregation
	Association
	Dependency
)

// Arrow is a relation between two boxes.
type Arrow struct {
	From, To     string
	Kind         ArrowKind
	Label        string
	Multiplicity string
	Upwards      bool // the box that would stand below stands above
	ExtraRows    int  // it spans at least so many rows more than one
}

// Typed returns "name: kind", or only the one that is not empty.
func Typed(name, kind string) string {
	return strings.TrimSuffix(strings.TrimPrefix(name+": "+kind, ": "), ": ")
}

// A longer method gets a line for each parameter, to keep its box narrow.
const longestLine = 42

// Method returns a method in UML's notation.
func Method(name string, parameters []string, result string) string {
	end := Typed(")", result)
	if line := name + "(" + strings.Join(parameters, ", ") + end; utf8.RuneCountInString(line) <= longestLine {
		return line
	}
	const indent = "\n        "
	if len(parameters) <= 1 && result != "" {
		return name + "(" + strings.Join(parameters, "") + "):" + indent + result
	}
	return name + "(" + strings.Join(parameters, ","+indent) + end
}
