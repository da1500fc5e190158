package report

import (
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func loadTyped(t *testing.T, patterns ...string) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{Dir: "..", Mode: packages.LoadSyntax}, patterns...)
	if err != nil || len(loaded) == 0 || len(loaded[0].Errors) > 0 {
		t.Fatalf("cannot load %v: %v", patterns, err)
	}
	return loaded
}

func TestNoTypeAroundTheGamesIsHugeOrHoldsTheApp(t *testing.T) {
	const mostMethods = 30
	for _, unit := range loadTyped(t, "./app/...", "./window/...", "./menu") {
		for _, name := range unit.Types.Scope().Names() {
			named, isNamed := unit.Types.Scope().Lookup(name).(*types.TypeName)
			if !isNamed || named.IsAlias() {
				continue
			}
			if methods := named.Type().(*types.Named).NumMethods(); methods > mostMethods {
				t.Errorf("%s has %d methods", name, methods)
			}
			if strings.Contains(named.Type().Underlying().String(), "*missile-command/app.App") {
				t.Errorf("%s holds the App", name)
			}
		}
	}
}

func TestTheCoursesFlowUsesADozenOutsideNames(t *testing.T) {
	unit, outside := loadTyped(t, "./app")[0], map[string]bool{}
	isInFlow := func(at token.Pos) bool { return filepath.Base(unit.Fset.Position(at).Filename) == "flow.go" }
	for use, object := range unit.TypesInfo.Uses {
		isItemField := object.Name() == "Label" || object.Name() == "Choose" // they count as menu.Item
		if isInFlow(use.Pos()) && object.Pkg() != nil && !isInFlow(object.Pos()) && !isItemField {
			outside[object.Name()] = true
		}
	}
	if len(outside) == 0 || len(outside) > 12 {
		t.Errorf("it uses %v", outside)
	}
}

// Mapmaker's own reader of map files needs the package for encodings, which brings an HTML parser along.
func TestAGamesRulesNeedNoFileLocksAndNoMenus(t *testing.T) {
	folders := rulesFolders(t)
	folders["geoscape"] = "games/geoscape/screen" // which imports its rules
	for game, folder := range folders {
		imports, err := exec.Command("go", "list", "-deps", "../"+folder).Output()
		if unwanted := regexp.MustCompile(`flock|missile-command/menu|go-sdl2`).Find(imports); err != nil || unwanted != nil {
			t.Errorf("%s imports %s (%v)", game, unwanted, err)
		}
	}
}
