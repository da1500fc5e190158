//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestTheManualsCommandsMakeAProjectThatPlays(t *testing.T) {
	manual, err := os.ReadFile("../owngame.md")
	if err != nil {
		t.Fatal(err)
	}
	_, commands, _ := strings.Cut(string(manual), "```sh\n")
	commands, _, _ = strings.Cut(commands, "```")
	home := t.TempDir()
	shell := func(script string) string {
		t.Helper()
		// Go keeps its caches, which would otherwise move with the home folder.
		command := exec.Command("sh", "-ec", `export GOPATH="$(go env GOPATH)" GOCACHE="$(go env GOCACHE)" GOENV="$(go env GOENV)" HOME="$0"`+"\n"+script, home)
		command.Dir = "../.."
		command.Env = append(os.Environ(), "GOSUMDB=off", "XDG_DATA_HOME=", "XDG_CONFIG_HOME=", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy")
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v:\n%s", err, output)
		}
		return string(output)
	}
	shell(commands)
	recorded := shell("~/star-catcher/star-catcher -headless -seed 3 -record ~/game")
	if replayed := shell("~/star-catcher/star-catcher -headless -replay ~/game"); replayed != recorded || !strings.Contains(recorded, "game=star-catcher seed=3 ") {
		t.Errorf("it played %s and replayed %s", recorded, replayed)
	}
	// In a window, and from inside our own folder, it keeps its score in a place of its own.
	files := shell("~/star-catcher/star-catcher -play star-catcher -seed 3 -size 160x90 -ticks 480; find ~ -name '*scores.txt'")
	if !strings.HasSuffix(files, "/star-catcher/star-catcher-scores.txt\n") {
		t.Errorf("its scores are in %q", files)
	}
}
