package report

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// eachGoFile visits the project's Go files, with their paths from its top folder.
func eachGoFile(t *testing.T, visit func(path, text string)) {
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if path == filepath.Join("..", "build") { // make bench-compare puts an earlier release there
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".go") {
			visit(filepath.ToSlash(path)[len("../"):], contents(t, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func isTest(path string) bool { return strings.HasSuffix(path, "_test.go") }

func onReadingPath(path string) bool {
	folder := filepath.ToSlash(filepath.Dir(path))
	return !strings.HasPrefix(path, "scene/toolbox_") && slices.Contains([]string{".", "mathutil", "scene", "objects", "games/missilecommand"}, folder) ||
		path == "app/flow.go" || path == "internal/scores/topfive.go"
}

func TestC3_TheReadingPathStaysShort(t *testing.T) {
	const mostLines, longestFile = 1999, 150
	total := 0
	eachGoFile(t, func(path, text string) {
		if lines := strings.Count(text, "\n"); onReadingPath(path) && !isTest(path) {
			if total += lines; lines > longestFile {
				t.Errorf("%s has %d lines", path, lines)
			}
		}
	})
	if t.Logf("%d lines", total); total == 0 || total > mostLines {
		t.Errorf("it has %d lines", total)
	}
}

// eachImport visits what each Go file imports, tests too. The project's own packages are named by their folders.
func eachImport(t *testing.T, visit func(path, imported string, isOurs bool)) {
	eachGoFile(t, func(path, text string) {
		file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "missile-command/")
			visit(path, imported, isOurs)
		}
	})
}

// topFolder returns "." for a file at the top, such as main.go.
func topFolder(path string) string {
	if top, _, isInFolder := strings.Cut(path, "/"); isInFolder {
		return top
	}
	return "."
}

// row returns the height of a top-level folder, or -1 if it has none.
func row(folder string) int {
	rows := []string{
		"mathutil", "scene", "objects", "internal", "kit", "menu", "play", "games window", "app compare",
		"report docs packaging scripts", ".",
	}
	return slices.IndexFunc(rows, func(folders string) bool { return slices.Contains(strings.Fields(folders), folder) })
}

// A top-level folder may import only itself and lower rows, so no two can import each other.
// That holds for its tests too, but any test may import internal, which has the test helpers.
func TestImportsRunOneWay(t *testing.T) {
	eachImport(t, func(path, imported string, isOurs bool) {
		from, to := topFolder(path), topFolder(imported+"/")
		switch {
		case row(from) < 0:
			t.Fatalf("%s needs a row, here and in docs/architecture.md", from)
		case !isOurs, to == from, to == "internal" && isTest(path):
		case row(to) >= row(from):
			t.Errorf("%s imports %s, which is not below %s", path, imported, from)
		}
	})
}

func TestOnlyWindowImportsSDL(t *testing.T) {
	eachImport(t, func(path, imported string, _ bool) {
		if strings.Contains(imported, "go-sdl2") && topFolder(path) != "window" && !isTest(path) {
			t.Errorf("%s imports %s", path, imported)
		}
	})
}

// Its tests do, since they play every game.
func TestAppKnowsNoGame(t *testing.T) {
	eachImport(t, func(path, imported string, isOurs bool) {
		if isOurs && topFolder(path) == "app" && !isTest(path) && topFolder(imported+"/") == "games" {
			t.Errorf("%s imports %s", path, imported)
		}
	})
}

// gameOf returns the game in whose folder a path lies, or "".
func gameOf(path string) string {
	if parts := strings.Split(path, "/"); len(parts) > 2 && parts[0] == "games" {
		return parts[1]
	}
	return ""
}

func TestNoGameKnowsAnother(t *testing.T) {
	eachImport(t, func(path, imported string, isOurs bool) {
		game := gameOf(path)
		if isOurs && game != "" && topFolder(imported+"/") == "games" && gameOf(imported+"/") != game {
			t.Errorf("%s imports %s", path, imported)
		}
	})
}

// rulesFolders returns the folder of each game's rules, by the game's name.
func rulesFolders(t *testing.T) map[string]string {
	folders := map[string]string{}
	eachGoFile(t, func(path, _ string) {
		if game := gameOf(path); game != "" {
			folders[game] = "games/" + game
		}
	})
	folders["geoscape"] += "/war" // its screens are so many that they have a folder beside the rules
	return folders
}

func TestEveryGameHasTheSameLayout(t *testing.T) {
	imports := map[string][]string{} // by folder
	eachImport(t, func(path, imported string, _ bool) {
		if !isTest(path) {
			folder := filepath.ToSlash(filepath.Dir(path))
			imports[folder] = append(imports[folder], imported)
		}
	})
	for game, rules := range rulesFolders(t) {
		if imports[rules] == nil {
			t.Errorf("%s has no rules in %s", game, rules)
		}
		for _, part := range []string{"games/" + game + "/effects", "games/" + game + "/autopilot"} {
			if !slices.Contains(imports[part], rules) { // so Go forbids the rules to import the part
				t.Errorf("there must be a package %s that imports %s", part, rules)
			}
			if !slices.Contains(imports["games"], part) {
				t.Errorf("games/%s.go does not join %s to the rules", game, part)
			}
		}
	}
}

// These files cannot import main.go's list of games, so each has its own.
func TestNoListOfGamesLacksOne(t *testing.T) {
	games := regexp.MustCompile(`games\.(\w+\(\))`).FindAllStringSubmatch(contents(t, "../main.go"), -1)
	if len(games) == 0 {
		t.Fatal("main.go names no game")
	}
	for _, path := range []string{
		"app/harness_test.go", "app/internal/run/run_test.go", "games/games_test.go", "games/manual_test.go",
		"report/bench/frames/main.go",
	} {
		text := contents(t, "../"+path)
		for _, game := range games {
			if call := game[1]; !strings.Contains(text, call) {
				t.Errorf("add %s to the list of games in %s", call, path)
			}
		}
	}
}
