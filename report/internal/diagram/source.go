// Package diagram draws the report's diagrams from the source. What each
// diagram shows is chosen in catalog.go. The types, signatures and arrows come
// from go/types, and for the C++ from package cpp, so a diagram cannot show
// what the code does not have.
package diagram

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"strings"

	"golang.org/x/tools/go/packages"

	"missile-command/compare/cpp"
	"missile-command/compare/uml"
)

// source is the project's packages, type-checked, by package name.
type source map[string]*packages.Package

func load(root string) (source, error) {
	config := &packages.Config{Dir: root, Mode: packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo}
	loaded, err := packages.Load(config, ".", "./mathutil", "./scene", "./objects", "./internal/scores", "./menu",
		"./games/...", "./play", "./app", "./app/internal/screens", "./app/internal/run", "./app/internal/store")
	if err != nil {
		return nil, err
	}
	code := source{}
	for _, unit := range loaded {
		if len(unit.Errors) > 0 {
			return nil, unit.Errors[0]
		}
		code[unit.Name] = unit
	}
	return code, nil
}

// find returns what a name such as "scene.Scene" or "scene.Scene.Add" stands for.
func (s source) find(name string) (types.Object, error) {
	parts := strings.Split(name, ".")
	var object types.Object
	if unit := s[parts[0]]; unit != nil {
		object = unit.Types.Scope().Lookup(parts[1])
	}
	if object != nil && len(parts) == 3 {
		object, _, _ = types.LookupFieldOrMethod(object.Type(), true, object.Pkg(), parts[2])
	}
	if object == nil {
		return nil, fmt.Errorf("a diagram shows %s, which is not in the code", name)
	}
	return object, nil
}

// checkCall fails unless the body of the function caller names callee, or an
// interface's method that stands for it.
func (s source) checkCall(caller, callee string) error {
	from, errFrom := s.find(caller)
	to, errTo := s.find(callee)
	if err := errors.Join(errFrom, errTo); err != nil {
		return err
	}
	unit := s[from.Pkg().Name()]
	body := from.(*types.Func).Scope()
	for identifier, used := range unit.TypesInfo.Uses {
		if body.Contains(identifier.Pos()) && standsFor(identifier, used, to) {
			return nil
		}
	}
	return fmt.Errorf("a diagram shows %s calling %s, which it does not", caller, callee)
}

func standsFor(identifier *ast.Ident, used, callee types.Object) bool {
	function, ok := used.(*types.Func)
	if !ok || identifier.Name != callee.Name() {
		return false
	}
	receiver := function.Signature().Recv()
	return function.Origin() == callee || (receiver != nil && types.IsInterface(receiver.Type()))
}

// Sources returns the text of every file that is generated without Graphviz,
// by file name: the .dot sources, and the sequence diagram's .svg.
func Sources(root string) (map[string]string, error) {
	code, errGo := load(root)
	program, errCpp := LoadCpp(root)
	if err := errors.Join(errGo, errCpp); err != nil {
		return nil, err
	}
	files := map[string]string{"legend.dot": legend()}
	var problems []error
	add := func(name string, draw func(source) (string, error)) {
		text, err := draw(code)
		files[name], problems = text, append(problems, err)
	}
	for _, diagram := range classDiagrams() {
		add(diagram.name+".dot", diagram.draw)
	}
	for _, diagram := range cppDiagrams() {
		add(diagram.name+".dot", func(source) (string, error) { return diagram.drawCpp(program) })
	}
	add("screens.dot", screens().draw)
	add("shot.svg", shot().draw)
	return files, errors.Join(problems...)
}

func (d classDiagram) drawCpp(program *cpp.Program) (string, error) {
	diagram, err := d.fromCpp(program)
	for index := range diagram.Boxes {
		diagram.Boxes[index].Link = ""
	}
	return diagram.Dot(), err
}

func legend() string {
	return uml.Legend([]uml.Arrow{
		{Kind: uml.Implements, Label: "implements"}, {Kind: uml.Derives, Label: "embeds, or derives from"},
		{Kind: uml.Composition, Label: "owns (1, or * for many)"}, {Kind: uml.Association, Label: "refers to"},
		{Kind: uml.Dependency, Label: "calls, or creates"},
	})
}

// Stamp returns the comment that ends a picture laid out from the given source.
func Stamp(dot string) string {
	return fmt.Sprintf("<!-- source sha256 %x -->\n", sha256.Sum256([]byte(dot)))
}
