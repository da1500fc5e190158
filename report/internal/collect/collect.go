// Package collect makes the contents of package reference from the project's source.
package collect

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"missile-command/compare/cpp"
	"missile-command/compare/highlight"
	"missile-command/compare/reference"
	"missile-command/compare/uml"
	"missile-command/report/internal/diagram"
)

// File is where the result is stored, from the top of the project.
const File = "compare/reference/reference.json"

// role names our C++ class for a role, and our Go type with its file.
type role struct {
	name, cppClass, goFile, goType string
}

func roles() []role {
	return []role{
		{"Tower", "Tower", "objects/tower.go", "Tower"},
		{"Projectile", "Projectile", "objects/projectile.go", "Projectile"},
		{"Missile", "Missile", "objects/missile.go", "Missile"},
		{"Meteorite", "Meteorite", "objects/meteorite.go", "Meteorite"},
		{"Explosion", "Explosion", "objects/explosion.go", "Explosion"},
		{"SceneObject", "SceneObject", "scene/scene.go", "SceneObject"},
		{"Scene", "Scene", "scene/scene.go", "Scene"},
		{"Game", "Battle", "games/missilecommand/battle.go", "Battle"},
		{"Menu", "Menu", "menu/menu.go", "Menu"},
		{"Rounds", "Storm", "games/missilecommand/storm.go", "storm"},
		{"HighScores", "TopFive", "internal/scores/file.go", "File"},
	}
}

// JSON returns what [File] should hold, for the project at root.
func JSON(root string) ([]byte, error) {
	program, err := diagram.LoadCpp(root)
	if err != nil {
		return nil, err
	}
	overview, err := diagram.CppOverview(program)
	if err != nil {
		return nil, err
	}
	solution := ofCpp(program)
	if err := addPictures(&solution, overview); err != nil {
		return nil, err
	}
	for _, role := range roles() {
		code, err := goExcerpt(root, role.goFile, role.goType)
		if err != nil {
			return nil, err
		}
		lines := highlight.Lines("go", code, time.Time{})
		solution.Roles[role.name] = reference.Role{Cpp: role.cppClass, GoFile: role.goFile, GoLines: lines}
	}
	if err := addDocuments(&solution, filepath.Join(root, "report")); err != nil {
		return nil, err
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	err = encoder.Encode(solution)
	return data.Bytes(), err
}

func addPictures(solution *reference.Solution, overview uml.Diagram) error {
	classes, errClasses := uml.LayOut(uml.Render, strings.ReplaceAll(overview.Dot(), `"#class-`, `"#our-class-`))
	legend, errLegend := uml.LayOut(uml.Render, uml.Legend([]uml.Arrow{
		{Kind: uml.Derives, Label: "derives from"},
		{Kind: uml.Composition, Label: "owns (composition)"},
		{Kind: uml.Aggregation, Label: "shares (aggregation)"},
		{Kind: uml.Association, Label: "points to (association)"},
		{Kind: uml.Dependency, Label: "creates, or uses"},
	}))
	if err := errors.Join(errClasses, errLegend); err != nil {
		return err
	}
	solution.Diagram = reference.Picture{SVG: template.HTML(classes.SVG), Width: classes.Width}
	solution.Legend = reference.Picture{SVG: template.HTML(legend.SVG), Width: legend.Width}
	return nil
}

func ofCpp(program *cpp.Program) reference.Solution {
	solution := reference.Solution{
		Files: map[string][]template.HTML{}, Cpp: map[string]cpp.Place{}, Roles: map[string]reference.Role{},
	}
	for _, file := range program.Files {
		solution.Files[file.Path] = highlight.Lines("cpp", file.Text, time.Time{})
	}
	for _, class := range program.Classes {
		solution.Cpp[class.Name] = withComment(program, class.Place)
	}
	for _, function := range program.Functions {
		if function.Access == "" { // one that stands inside its class is shown with that
			solution.Cpp[function.FullName()] = withComment(program, function.Place)
		}
	}
	return solution
}

func withComment(program *cpp.Program, place cpp.Place) cpp.Place {
	lines, first := program.File(place.File).Lines(1, place.Last), place.Line-1
	for first > 0 && strings.HasPrefix(strings.TrimSpace(lines[first-1]), "//") {
		first--
	}
	place.Line = first + 1
	return place
}

// goExcerpt returns a type's declaration, followed by the first line of each of its methods in the same file.
func goExcerpt(root, file, name string) (string, error) {
	text, err := os.ReadFile(filepath.Join(root, file))
	if err != nil {
		return "", err
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, text, parser.ParseComments)
	if err != nil {
		return "", err
	}
	between := func(from, to token.Pos) string { return string(text[from-parsed.FileStart : to-parsed.FileStart]) }
	var declaration, methods []string
	for _, found := range parsed.Decls {
		switch found := found.(type) {
		case *ast.GenDecl:
			if spec, isType := found.Specs[0].(*ast.TypeSpec); isType && spec.Name.Name == name && found.Doc != nil {
				declaration = strings.Split(between(found.Doc.Pos(), found.End())+"\n", "\n")
			}
		case *ast.FuncDecl:
			if found.Recv != nil && strings.TrimPrefix(types.ExprString(found.Recv.List[0].Type), "*") == name {
				methods = append(methods, between(found.Pos(), found.Type.End()))
			}
		}
	}
	if declaration == nil {
		return "", fmt.Errorf("%s declares no type %s with a comment", file, name)
	}
	return strings.Join(slices.Concat(declaration, methods), "\n"), nil
}
