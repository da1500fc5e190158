//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
)

func needProgram(t *testing.T) {
	if *builtProgram == "" {
		t.Skip("run make test-sfml")
	}
}

func TestOurOwnCppMeetsAllThatNeedsNoPersonWhenItIsPlayed(t *testing.T) {
	needProgram(t)
	found, out := resultOf(t, "-play", ourCpp)
	for _, criterion := range check.All() {
		if judgement := found.Criteria[criterion.ID]; judgement.Verdict != result.Met && !criterion.IsAboutReport() && criterion.ID != "C3" && criterion.ID != "E11" {
			t.Errorf("%s: %s", criterion.ID, judgement.Reason)
		}
	}
	if len(found.Findings) > 0 || !strings.Contains(contents(t, out, "index.html"), `<img src="data:image/jpeg;base64,`) {
		t.Errorf("there is advice, or no picture: %+v", found.Findings)
	}
}

func TestWithoutACompilerTheGameIsOnlyRead(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	found, _ := resultOf(t, "-play", handIn(t, "game", "class Projectile { virtual void fly() = 0; }; class Missile : public Projectile {};"))
	if found.Play.Played || !strings.Contains(found.Play.Notes[0], "g++ is not installed") || found.Criteria["E4"].Verdict != result.Met {
		t.Errorf("%+v", found.Play)
	}
}

// processesIn returns the names of the processes whose environment names a folder.
func processesIn(folder string) (names string) {
	all, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range all {
		if environment, _ := os.ReadFile(process + "/environ"); strings.Contains(string(environment), folder) {
			name, _ := os.ReadFile(process + "/comm")
			names += string(name)
		}
	}
	return names
}

func TestCtrlCLeavesNoProcessAndNoFile(t *testing.T) {
	needProgram(t)
	for _, during := range []string{"cc1plus", "game"} {
		temporary := t.TempDir()
		program := exec.CommandContext(t.Context(), *builtProgram, "-play", "-out", t.TempDir(), handIn(t, "endless", "int main() { for (volatile int on = 1; on;) {} }"))
		program.Env = append(os.Environ(), "TMPDIR="+temporary)
		if err := program.Start(); err != nil {
			t.Fatal(err)
		}
		for !strings.Contains(processesIn(temporary), during) && processesIn(temporary) != "" {
			time.Sleep(20 * time.Millisecond)
		}
		if err := program.Process.Signal(os.Interrupt); err != nil || program.Wait() == nil {
			t.Fatalf("it was not interrupted during %s: %v", during, err)
		}
		for tries := 0; processesIn(temporary) != "" && tries < 100; tries++ {
			time.Sleep(20 * time.Millisecond) // a killed process takes a moment to go
		}
		if files, _ := filepath.Glob(temporary + "/missile-compare-*"); files != nil || processesIn(temporary) != "" {
			t.Errorf("after %s, there is still %q %q", during, files, processesIn(temporary))
		}
	}
}
