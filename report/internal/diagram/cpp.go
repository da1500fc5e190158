package diagram

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/classes"
	"missile-command/compare/cpp/parse"
	"missile-command/compare/uml"
)

// LoadCpp reads the C++ version's game: its include and source folders.
func LoadCpp(root string) (*cpp.Program, error) {
	var parts []*cpp.Program
	for _, folder := range []string{"report/sfml/include", "report/sfml/source"} {
		entries, err := os.ReadDir(filepath.Join(root, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			text, err := os.ReadFile(filepath.Join(root, name))
			if err != nil {
				return nil, err
			}
			part, err := parse.File(name, string(text))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			parts = append(parts, part)
		}
	}
	return parse.Join(parts), nil
}

// CppOverview returns the diagram of the C++ version's game, with a link on each class.
func CppOverview(program *cpp.Program) (uml.Diagram, error) { return cppOverview().fromCpp(program) }

// fromCpp draws a diagram whose names are those of the C++. In a use, the
// caller is a class, and one of its functions must call or create the callee.
func (d classDiagram) fromCpp(program *cpp.Program) (uml.Diagram, error) {
	var choices []classes.Choice
	for _, shown := range d.classes {
		choice := classes.Choice{Class: program.Find(shown.name, ""), Members: strings.Fields(shown.members)}
		for _, member := range choice.Members {
			if choice.Class == nil || !declares(choice.Class, member) {
				return uml.Diagram{}, fmt.Errorf("a diagram shows %s::%s, which is not in the headers", shown.name, member)
			}
		}
		choices = append(choices, choice)
	}
	diagram := classes.Draw(program, choices, false)
	for _, use := range d.uses {
		if !calls(program, use.caller, use.callee) {
			return uml.Diagram{}, fmt.Errorf("a diagram shows %s calling %s, which it does not", use.caller, use.callee)
		}
	}
	d.finish(&diagram)
	return diagram, nil
}

func declares(class *cpp.Class, member string) bool {
	return slices.ContainsFunc(class.Fields, func(field cpp.Variable) bool { return field.Name == member }) ||
		slices.ContainsFunc(class.Methods, func(method *cpp.Function) bool { return method.Name == member })
}

func calls(program *cpp.Program, class, callee string) bool {
	for function, call := range program.Actions(cpp.Call) {
		if function.Scope == class && (call.Name == callee || call.Template == callee) {
			return true
		}
	}
	return false
}
