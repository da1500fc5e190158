package report

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// eachSourceFile visits the project's Go files, but not its tests.
func eachSourceFile(t *testing.T, visit func(path, text string)) {
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			visit(filepath.ToSlash(path)[len("../"):], contents(t, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func onReadingPath(path string) bool {
	folder := filepath.ToSlash(filepath.Dir(path))
	return slices.Contains([]string{".", "mathutil", "scene", "objects", "games/missilecommand"}, folder)
}

func TestC3_TheReadingPathStaysShort(t *testing.T) {
	const mostLines, longestFile = 1700, 150
	total := 0
	eachSourceFile(t, func(path, text string) {
		if lines := strings.Count(text, "\n"); onReadingPath(path) {
			if total += lines; lines > longestFile {
				t.Errorf("%s has %d lines", path, lines)
			}
		}
	})
	if t.Logf("%d lines", total); total == 0 || total > mostLines {
		t.Errorf("it has %d lines", total)
	}
}

func TestEveryPublicPackageNamesSFMLAndHasAnExample(t *testing.T) {
	eachSourceFile(t, func(path, text string) {
		comment, _, _ := strings.Cut(text, "\npackage ")
		top, _, _ := strings.Cut(path, "/")
		if !strings.HasPrefix(comment, "// Package ") || slices.Contains([]string{"internal", "report", "docs", "scripts"}, top) {
			return
		}
		if !strings.Contains(comment, "SFML") && !strings.Contains(comment, "sf::") {
			t.Errorf("the package comment in %s names no counterpart in SFML", path)
		}
		if examples := filepath.Join("..", filepath.Dir(path), "example_test.go"); !strings.Contains(contents(t, examples), "func Example") {
			t.Errorf("%s has no example", examples)
		}
	})
}

func TestImportsRunOneWay(t *testing.T) {
	eachSourceFile(t, func(path, text string) {
		file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); !mayImport(path, imported) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
	})
}

func mayImport(path, imported string) bool {
	under := func(folders ...string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path, folder+"/") })
	}
	ours, isOurs := strings.CutPrefix(imported, "missile-command/")
	switch {
	case strings.Contains(imported, "go-sdl2"):
		return under("window")
	case !isOurs, path == "main.go", under("app", "report", "docs"):
		return true
	case under("mathutil", "scene", "objects"):
		return ours == "mathutil" || ours == "scene"
	case strings.HasPrefix(ours, "games/"):
		return under("games/" + strings.Split(ours, "/")[1])
	case onReadingPath(path):
		return slices.Contains([]string{"mathutil", "scene", "objects", "kit/art"}, ours)
	default:
		return ours != "window"
	}
}
