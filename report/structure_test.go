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
	return !strings.HasPrefix(path, "scene/toolbox_") && slices.Contains([]string{".", "mathutil", "scene", "objects", "games/missilecommand"}, folder) ||
		path == "app/flow.go" || path == "internal/scores/topfive.go"
}

func TestC3_TheReadingPathStaysShort(t *testing.T) {
	const mostLines, longestFile = 1999, 150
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

// row returns the height of a path's top-level folder. A folder may import only
// itself and lower rows, so no two can import each other.
func row(path string) int {
	top, _, _ := strings.Cut(path, "/")
	rows := []string{
		"mathutil", "scene", "objects", "internal", "kit", "menu", "play", "games window", "app compare",
		"report docs packaging scripts", "main.go",
	}
	return slices.IndexFunc(rows, func(folders string) bool { return slices.Contains(strings.Fields(folders), top) })
}

func mayImport(path, imported string) bool {
	ours, isOurs := strings.CutPrefix(imported, "missile-command/")
	from, to := strings.Split(path, "/"), strings.Split(ours, "/")
	switch {
	case !isOurs:
		return from[0] == "window" || !strings.Contains(imported, "go-sdl2")
	case from[0] == "app" && to[0] == "games":
		return false // app knows no particular game
	case from[0] == "games" && to[0] == "games":
		return len(from) == 2 || from[1] == to[1] // and no game knows another
	default:
		return from[0] == to[0] || row(ours) >= 0 && row(ours) < row(path)
	}
}
