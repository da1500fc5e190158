//go:build linux

package test

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func mustRun(t *testing.T, name string, arguments ...string) string {
	t.Helper()
	got := run(t, name, arguments...)
	if got.status != 0 {
		t.Fatalf("%s: %+v", name, got)
	}
	return strings.TrimSpace(got.output)
}

func sources(t *testing.T) string {
	folder, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTheCompilerAloneBuildsAGameThatRuns(t *testing.T) {
	t.Parallel()
	d, game := newDesktop(t), filepath.Join(t.TempDir(), "game")
	mustRun(t, "sh", "-c", `cd "$0" && g++ -std=c++17 -Iinclude source/*.cpp -o "$1" $(pkg-config --cflags --libs sfml-graphics)`, sources(t), game)
	program := exec.CommandContext(t.Context(), game)
	program.Dir, program.Env = t.TempDir(), []string{"DISPLAY=" + d.display}
	if err := os.WriteFile(filepath.Join(program.Dir, "font.ttf"), goregular.TTF, 0o644); err != nil {
		t.Fatal(err)
	}
	start(t, program)
	d.window()
	d.awaitColor("the menu", image.Pt(470, 320), highlightColor)
}

// The course's project has SFML/include and SFML/lib, and the DLLs in build.
func TestCMakeTakesAnSFMLFolderWithNoCMakeFiles(t *testing.T) {
	t.Parallel()
	project, out := filepath.Join(t.TempDir(), "my game"), t.TempDir()
	headers, libraries := mustRun(t, "pkg-config", "--variable=includedir", "sfml-graphics"), mustRun(t, "pkg-config", "--variable=libdir", "sfml-graphics")
	err := errors.Join(os.CopyFS(project+"/SFML/include/SFML", os.DirFS(headers+"/SFML")), os.Mkdir(project+"/SFML/lib", 0o755),
		os.Mkdir(project+"/build", 0o755), os.WriteFile(project+"/build/sfml-graphics-2.dll", nil, 0o644))
	for _, name := range []string{"/libsfml-graphics.so", "/libsfml-window.so", "/libsfml-system.so"} {
		err = errors.Join(err, os.Symlink(libraries+name, project+"/SFML/lib"+name))
	}
	if err != nil {
		t.Fatal(err)
	}
	mustRun(t, "cmake", "-S", sources(t), "-B", out, "-DSFML_FOLDER="+project+"/SFML", "-DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON")
	mustRun(t, "cmake", "--build", out, "-t", "missile-command")
	if _, err := os.Stat(out + "/sfml-graphics-2.dll"); err != nil {
		t.Error("the DLL is not beside the program:", err)
	}
}
