package workshop

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const projectFolder = "../../../.."

func TestEveryProgramThatTheTutorialNamesBuildsAndPlays(t *testing.T) {
	manual, err := os.ReadFile(filepath.Join(projectFolder, "docs/tutorial.md"))
	if err != nil {
		t.Fatal(err)
	}
	commands := regexp.MustCompile(`go run \./[\w/]+`).FindAllString(string(manual), -1)
	commands = slices.Compact(slices.Sorted(slices.Values(commands)))
	if len(commands) < 2 {
		t.Fatalf("it should name the exercises and their solutions, and names %q", commands)
	}
	for _, command := range commands {
		t.Run(command, func(t *testing.T) {
			if line := run(t, command+" -headless -autoplay -seed 3 -ticks 600"); !playedLine.MatchString(line) {
				t.Errorf("with no window it printed %q", line)
			}
			run(t, command+" -play tutorial -size 160x90 -ticks 30")
		})
	}
}

var playedLine = regexp.MustCompile(`^game=tutorial seed=3 ticks=600 over=false score=[1-9]`)

// run runs a command in the project's top folder, with no display, and returns what it printed.
func run(t *testing.T, line string) string {
	t.Helper()
	words := append(strings.Fields(line), "-data", t.TempDir())
	command := exec.Command(words[0], words[1:]...)
	command.Dir = projectFolder
	command.Env = append(os.Environ(), "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v:\n%s", line, err, output)
	}
	return string(output)
}
