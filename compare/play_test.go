//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
)

// program returns the built command with some variables changed. It has no other environment than PATH and HOME.
func program(t *testing.T, variables []string, arguments ...string) *exec.Cmd {
	if *builtProgram == "" {
		t.Skip("run make test-compare")
	}
	started := exec.CommandContext(t.Context(), *builtProgram, arguments...)
	for _, name := range []string{"PATH", "HOME", "XDG_CACHE_HOME"} {
		started.Env = append(started.Env, name+"="+os.Getenv(name))
	}
	started.Env = append(started.Env, variables...)
	return started
}

// played returns what the built command printed, and the result.json that it wrote.
func played(t *testing.T, variables []string, folder string) (printed, stored string) {
	out := t.TempDir()
	data, err := program(t, variables, "-out", out, folder).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return string(data), contents(t, out, "result.json")
}

func newHome(t *testing.T) (folder string, variables []string) {
	folder = t.TempDir()
	return folder, []string{"HOME=" + folder, "XDG_CACHE_HOME="}
}

// An empty PATH leaves only the compiler that the program carries.
func TestOurOwnCppMeetsAllThatNeedsNoPersonWithEitherCompiler(t *testing.T) {
	_, stored := played(t, nil, ourCpp)
	var found result.Result
	if err := json.Unmarshal([]byte(stored), &found); err != nil || len(found.Findings) > 0 {
		t.Errorf("%v, and the advice %+v", err, found.Findings)
	}
	for _, criterion := range check.All() {
		judgement := found.Criteria[criterion.ID]
		if judgement.Verdict != result.Met && !criterion.IsAboutReport() && criterion.ID != "C3" {
			t.Errorf("%s: %s", criterion.ID, judgement.Reason)
		}
	}
	if _, carried := played(t, []string{"PATH="}, ourCpp); carried != stored {
		t.Errorf("the carried compiler gives another result:\n%s", carried)
	}
}

const printsAndEnds = `#include <cstdio>
int main() { std::puts("it ran"); }`

func TestACacheThatIsCutShortUnwritableOrInUseIsNoError(t *testing.T) {
	game := handIn(t, "game", printsAndEnds)
	home, variables := newHome(t)
	expect := func(when string, variables []string, prepares bool) {
		printed, _ := played(t, variables, game)
		if !strings.Contains(printed, "it ran") || strings.Contains(printed, "Preparing") != prepares {
			t.Errorf("%s:\n%s", when, printed)
		}
	}
	other := program(t, variables, "-out", t.TempDir(), game)
	if err := other.Start(); err != nil {
		t.Fatal(err)
	}
	expect("beside another first use", variables, true)
	if err := other.Wait(); err != nil {
		t.Error(err)
	}
	expect("the second time", variables, false)
	cutLargeFiles(t, home)
	expect("with a cache that is cut short", variables, true)
	write(t, filepath.Join(home, "file"), "")
	expect("with no place for a cache", []string{"HOME=" + filepath.Join(home, "file"), "XDG_CACHE_HOME="}, true)
}

func cutLargeFiles(t *testing.T, folder string) {
	const large = 1 << 20
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if info, errInfo := os.Stat(path); errInfo == nil && !entry.IsDir() && info.Size() > large {
			return os.Truncate(path, large)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestGraphvizKeepsNothingInTheSharedTemporaryFolder(t *testing.T) {
	shared := t.TempDir()
	home, variables := newHome(t)
	for range 2 {
		if printed, err := program(t, append(variables, "TMPDIR="+shared), "-h").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, printed)
		}
		cutLargeFiles(t, home)
	}
	kept, _ := filepath.Glob(filepath.Join(home, ".cache", "missile-compare", "graphviz", "go-graphviz", "*", "*"))
	if left, _ := os.ReadDir(shared); len(left) > 0 || len(kept) != 1 {
		t.Errorf("the shared folder has %v, and the user's %v", left, kept)
	}
}

// processesWith returns the command lines and environments that have a text in them.
func processesWith(text string) (found []string) {
	all, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range all {
		line, _ := os.ReadFile(process + "/cmdline")
		environment, _ := os.ReadFile(process + "/environ")
		if bytes.Contains(append(environment, line...), []byte(text)) {
			found = append(found, string(line))
		}
	}
	return found
}

const compilesForLong = `template <int N, int M> struct T { T<N - 1, 2 * M> a; T<N - 1, 2 * M + 1> b; };
template <int M> struct T<0, M> {};
int main() { return sizeof(T<28, 1>); }`

// startCompiling returns when the program has started a compiler.
func startCompiling(t *testing.T, variables []string, code string, before ...string) (started *exec.Cmd, temporary string) {
	temporary = t.TempDir()
	started = program(t, append(variables, "TMPDIR="+temporary), "-out", t.TempDir(), handIn(t, "game", code))
	if len(before) > 0 {
		started.Path, started.Args = before[0], append(before, started.Args...)
	}
	if err := started.Start(); err != nil {
		t.Fatal(err)
	}
	for len(processesWith(temporary)) == 1 {
		time.Sleep(10 * time.Millisecond)
	}
	return started, temporary
}

func TestCtrlCLeavesNoProcessAndNoFile(t *testing.T) {
	for _, variables := range [][]string{nil, {"PATH="}} {
		for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
			started, temporary := startCompiling(t, variables, compilesForLong)
			if err := started.Process.Signal(signal); err != nil || started.Wait() == nil {
				t.Fatalf("it was not interrupted: %v", err)
			}
			for tries := 0; processesWith(temporary) != nil && tries < 1000; tries++ {
				time.Sleep(20 * time.Millisecond) // a process takes a moment to go
			}
			files, _ := filepath.Glob(temporary + "/*")
			if files != nil && signal == os.Interrupt || processesWith(temporary) != nil {
				t.Errorf("after %v with %q, there is still %q %q", signal, variables, files, processesWith(temporary))
			}
		}
	}
}

func TestARunUnderNohupSurvivesAHangUp(t *testing.T) {
	nohup, err := exec.LookPath("nohup")
	if err != nil {
		t.Fatal(err)
	}
	started, _ := startCompiling(t, nil, printsAndEnds, nohup)
	if err := started.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	if err := started.Wait(); err != nil {
		t.Error(err)
	}
}
