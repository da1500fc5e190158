// Package cpp is a model of a C++ program: its classes, their members, and what
// each function does. It is plain data, which package parse fills in.
package cpp

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// Program is everything that was read from a set of source files.
type Program struct {
	Files     []*File
	Classes   []*Class
	Functions []*Function // every function that has a body, methods too
	Globals   []Variable
	Enums     []Enum
	Aliases   []Alias
	Using     []string // what "using namespace a;" and "using a::b;" name

	classes   map[string][]*Class    // by the last part of the name
	bodies    map[string][]*Function // by name
	aliases   map[string][]Alias     // by name
	constants map[string][]string    // the values of each name
}

// File is one source file.
type File struct {
	Path     string   // with forward slashes, from the top of the project
	Text     string   // for showing. Rules use the model, which has nothing from comments.
	Words    []string // its names, alone and with their scopes, and its string literals with their quotes, once each
	Literals []Literal
	Includes []string // the paths of the program's files that it includes
	Damaged  []int    // the lines where the parser met something that is not C++
}

// Literal is a string literal.
type Literal struct {
	Place
	Text string // without its quotes, but with its escapes as written
}

// Lines returns the lines from first to last, or those of them that the file has.
func (f *File) Lines(first, last int) (lines []string) {
	if f == nil {
		return nil
	}
	number := 0
	for line := range strings.Lines(f.Text) {
		number++
		if number > last {
			break
		} else if number >= first {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	return lines
}

// Place is a run of lines in a file, counted from 1.
type Place struct {
	File       string
	Line, Last int
}

// Class is a class or a struct.
type Class struct {
	Place
	Name    string // with its namespaces and outer classes: "Menu::Item"
	Bases   []Base
	Fields  []Variable
	Methods []*Function // as the class declares them
	Derived []*Class    // the classes that name it as a base

	Parameters       []TemplateParameter
	IsMarkedAbstract bool // by Microsoft's keyword, so it needs no pure virtual function
}

// TemplateParameter is a type or a number that a template takes.
type TemplateParameter struct {
	Name    string
	Default Type
}

// Alias is a name for a type, from using or typedef.
type Alias struct {
	Name, Scope string
	Type        Type
	Parameters  []TemplateParameter
}

// Base is an entry in a class's list of bases.
type Base struct {
	Name   string // as written: "sf::Drawable"
	Access Access
	Class  *Class // nil if the base is not in the program

	IsParameter bool // the class is a template, and derives from its argument
	IsIndirect  bool // it is not written, but is the argument of such a template
}

// Access is "public", "protected" or "private".
type Access string

// The kinds of access.
const (
	Public    Access = "public"
	Protected Access = "protected"
	Private   Access = "private"
)

// Variable is a field, a parameter, a local or a global.
type Variable struct {
	Place
	Name   string
	Type   Type
	Value  string // its initialiser, as written
	Access Access
	Static bool
}

// Enum is an enumeration.
type Enum struct {
	Place
	Name    string
	Values  []string
	Numbers []string // for each value, an expression that gives its number
}

// Function is a function's declaration and, if it has one, its body.
type Function struct {
	Place
	Name       string
	Scope      string // the namespaces and class that it stands in
	Class      *Class // nil for a free function
	Result     Type
	Parameters []Variable
	Access     Access

	Virtual, Pure, Override, Const, Static bool

	Words   []string // those of its body, as in [File]
	Locals  []Variable
	Actions []Action // in the order of the text
}

// FullName returns "Tower::update", or only the name of a free function.
func (f *Function) FullName() string { return Qualified(f.Scope, f.Name) }

// IsConstructor reports whether the function has its class's name.
func (f *Function) IsConstructor() bool {
	return f.Class != nil && f.Name == LastPart(f.Class.Name)
}

// IsDestructor reports whether the function's name begins with a tilde.
func (f *Function) IsDestructor() bool { return strings.HasPrefix(f.Name, "~") }

// Qualified returns name inside scope, which may be empty.
func Qualified(scope, name string) string {
	return strings.TrimPrefix(scope+"::"+name, "::")
}

// LastPart returns a name without its namespaces and classes.
func LastPart(name string) string { return name[strings.LastIndex(name, ":")+1:] }

// outerScope returns what stands before the last part of a name.
func outerScope(name string) string { return name[:max(strings.LastIndex(name, "::"), 0)] }

// Bodies returns the functions with a body that have the given name.
func (p *Program) Bodies(name string) []*Function { return p.bodies[name] }

// File returns the file with the given path, or nil.
func (p *Program) File(path string) *File {
	if index := slices.IndexFunc(p.Files, func(file *File) bool { return file.Path == path }); index >= 0 {
		return p.Files[index]
	}
	return nil
}

// Has reports whether any name or string literal matches pattern.
func (p *Program) Has(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(p.Files, func(file *File) bool {
		return slices.ContainsFunc(file.Words, pattern.MatchString)
	})
}

// Variables yields every global, field and local, each with the scope in which its type is named.
func (p *Program) Variables() iter.Seq2[Variable, string] {
	return func(yield func(Variable, string) bool) {
		all := func(variables []Variable, scope string) bool {
			return !slices.ContainsFunc(variables, func(variable Variable) bool { return !yield(variable, scope) })
		}
		for _, class := range p.Classes {
			if !all(class.Fields, class.Name) {
				return
			}
		}
		for _, function := range p.Functions {
			if !all(function.Locals, function.Scope) {
				return
			}
		}
		all(p.Globals, "")
	}
}
