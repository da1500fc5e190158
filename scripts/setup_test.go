//go:build unix

package scripts

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// setup runs the script on a pretended machine: one with the given commands,
// each a line of shell, and no SDL2_ttf until one of them has installed it.
func setup(t *testing.T, commands map[string]string) (string, error) {
	bin := t.TempDir()
	for _, tool := range []string{"sh", "env", "cut", "sort", "sed"} {
		if path, err := exec.LookPath(tool); err != nil || os.Symlink(path, filepath.Join(bin, tool)) != nil {
			t.Fatalf("cannot provide %s: %v", tool, err)
		}
	}
	commands["go"], commands["pkg-config"] = cmp.Or(commands["go"], "echo go1.26.0"), `[ -e "$MARK" ]`
	for name, line := range commands {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+line+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	script := exec.Command("sh", "setup.sh", "SDL2_ttf")
	script.Env = []string{"PATH=" + bin, "MARK=" + filepath.Join(bin, "installed")}
	output, err := script.CombinedOutput()
	return string(output), err
}

func TestEachPackageManagerIsUsedAndSudoOnlyWhereNeeded(t *testing.T) {
	const installs, root, user, sudo = `: >"$MARK"`, "echo 0", "echo 1000", `"$@"`
	for _, test := range []struct {
		commands map[string]string
		want     string
		succeeds bool
	}{
		{map[string]string{"id": root, "dnf": installs}, "\n  dnf install -y SDL2_ttf-devel\n", true},
		{map[string]string{"id": user, "sudo": sudo, "pacman": installs}, "\n  sudo pacman -S --needed --noconfirm sdl2_ttf\n", true},
		{map[string]string{"id": user, "sudo": sudo, "brew": installs}, "\n  brew install sdl2_ttf\n", true},
		{map[string]string{"id": user, "sudo": sudo, "apt-get": installs}, "\n  sudo apt-get update; sudo env", true},
		{map[string]string{"id": user, "dnf": installs}, "as root, and then make again:\n  dnf install -y SDL2_ttf-devel\n", false},
		{map[string]string{"id": root, "dnf": "exit 1"}, "Run it yourself", false},
		{map[string]string{"go": "echo go1.19.8"}, "Go 1.26 or later is needed, and this is Go 1.19. Get it from https://go.dev/dl/", false},
		{map[string]string{"go": "exit 127"}, "Go 1.26 or later is needed. Get it", false},
		{map[string]string{"id": root}, "sudo apt-get install libsdl2-ttf-dev", false},
	} {
		if output, err := setup(t, test.commands); (err == nil) != test.succeeds || !strings.Contains(output, test.want) {
			t.Errorf("want %q, got %v:\n%s", test.want, err, output)
		}
	}
}
