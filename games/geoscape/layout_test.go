package geoscape

import (
	"go/ast"
	"go/types"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"
)

const root = "missile-command/games/geoscape/"

var load = sync.OnceValues(func() ([]*packages.Package, error) {
	return packages.Load(&packages.Config{Mode: packages.LoadSyntax},
		"./world", "./war/...", "./screen", "./assistant", "./effects", "./autopilot")
})

// folders returns the packages in and below some of this folder's folders, without their tests.
func folders(t *testing.T, names ...string) (found []*packages.Package) {
	t.Helper()
	all, err := load()
	if err != nil || packages.PrintErrors(all) > 0 {
		t.Fatalf("cannot load the game: %v", err)
	}
	for _, unit := range all {
		if slices.Contains(names, folderOf(unit.PkgPath)) {
			found = append(found, unit)
		}
	}
	if len(found) < len(names) {
		t.Fatalf("of %v, only %v are there", names, found)
	}
	return found
}

// folderOf returns "war" for all of the rules, and "" for a package outside the game.
func folderOf(importPath string) string {
	below, isOurs := strings.CutPrefix(importPath, root)
	if !isOurs {
		return ""
	}
	folder, _, _ := strings.Cut(below, "/")
	return folder
}

func TestImportsRunOneWay(t *testing.T) {
	order := []string{"world", "war", "screen"}
	for folder, allowed := range map[string][]string{
		"world": order[:1], "war": order[:2], "screen": order, "assistant": order, "effects": order, "autopilot": order,
	} {
		for _, unit := range folders(t, folder) {
			for imported := range unit.Imports {
				if other := folderOf(imported); other != "" && !slices.Contains(allowed, other) {
					t.Errorf("%s imports %s", unit.PkgPath, imported)
				}
			}
		}
	}
}

func TestTheRulesHaveNoDrawingAndNoInput(t *testing.T) {
	// A battle is made of the course's own objects, in a Scene. Of these packages, nothing else may be used.
	allowed := map[string]string{
		"scene": "Step TicksPerSecond Width Scene Add Update All Count Nearest Spawn",
		"play":  "Difficulty Easy Normal Hard",
	}
	for _, unit := range folders(t, "war") {
		for imported := range unit.Imports {
			if strings.HasPrefix(imported, "missile-command/kit/") {
				t.Errorf("%s imports %s", unit.PkgPath, imported)
			}
		}
		for name, object := range unit.TypesInfo.Uses {
			if object.Pkg() == nil {
				continue
			}
			names, isLimited := allowed[path.Base(object.Pkg().Path())]
			if isLimited && !slices.Contains(strings.Fields(names), object.Name()) {
				t.Errorf("%s uses %s", unit.Fset.Position(name.Pos()), object)
			}
		}
		for name, object := range unit.TypesInfo.Defs {
			_, isFunction := object.(*types.Func)
			if isFunction && strings.HasPrefix(strings.ToLower(name.Name), "draw") {
				t.Errorf("%s has %s", unit.PkgPath, name.Name)
			}
		}
	}
}

func TestNoPartOfTheWarIsHugeOrPointsBack(t *testing.T) {
	const mostMethods = 30
	for _, unit := range folders(t, "war") {
		for _, name := range unit.Types.Scope().Names() {
			named, isNamed := unit.Types.Scope().Lookup(name).Type().(*types.Named)
			if !isNamed || named.Obj().Name() != name {
				continue
			}
			if named.NumMethods() > mostMethods {
				t.Errorf("%s has %d methods", name, named.NumMethods())
			}
			if strings.Contains(named.Underlying().String(), root+"war.War") {
				t.Errorf("%s holds the War", name)
			}
		}
	}
}

// The war's fields are exported so that they can be shown. The compiler would let others write them too.
func TestOnlyOrdersChangeTheWar(t *testing.T) {
	for _, unit := range folders(t, "screen", "assistant", "effects", "autopilot") {
		for _, file := range unit.Syntax {
			for node := range ast.Preorder(file) {
				if slices.ContainsFunc(written(node), func(place ast.Expr) bool { return isInTheWar(unit, place) }) {
					t.Errorf("%s writes to the war", unit.Fset.Position(node.Pos()))
				}
			}
		}
		for name, object := range unit.TypesInfo.Uses {
			if changesAPart(object) {
				t.Errorf("%s calls %s", unit.Fset.Position(name.Pos()), object)
			}
		}
	}
}

func written(node ast.Node) []ast.Expr {
	switch statement := node.(type) {
	case *ast.AssignStmt:
		return statement.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{statement.X}
	default:
		return nil
	}
}

// isInTheWar reports whether place lies in or behind a field that package war declares.
func isInTheWar(unit *packages.Package, place ast.Expr) bool {
	switch place := place.(type) {
	case *ast.SelectorExpr:
		return unit.TypesInfo.Uses[place.Sel].Pkg().Path() == root+"war" || isInTheWar(unit, place.X)
	case *ast.IndexExpr:
		return isInTheWar(unit, place.X)
	case *ast.StarExpr:
		return isInTheWar(unit, place.X)
	default:
		return false
	}
}

// changesAPart reports whether object is a method that only package war should call.
func changesAPart(object types.Object) bool {
	if object.Pkg() == nil || !strings.HasPrefix(object.Pkg().Path(), root+"war/") {
		return false
	}
	return slices.Contains([]string{"Begin", "Work", "Update", "Fire", "Aim", "Fade", "LeaveToCrew"}, object.Name())
}
