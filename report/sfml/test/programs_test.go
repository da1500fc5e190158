//go:build linux

package test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var (
	goProgram = flag.String("go", "", "the Go version's program, as an absolute path")
	cppFolder = flag.String("cpp", "", "the folder of the C++ programs, as an absolute path")
)

// sanitizerStatus tells a sanitizer's report from a program's own failure.
const sanitizerStatus = "99"

// command returns a program that runs with no display, in an empty folder that is also its home.
func command(t *testing.T, path string, arguments ...string) *exec.Cmd {
	if *goProgram == "" || *cppFolder == "" {
		t.Skip("run make test-sfml")
	}
	program := exec.CommandContext(t.Context(), path, arguments...)
	program.Dir = t.TempDir()
	program.Env = append(os.Environ(), "DISPLAY=", "HOME="+program.Dir, "XDG_DATA_HOME=",
		"ASAN_OPTIONS=detect_leaks=1:exitcode="+sanitizerStatus, "UBSAN_OPTIONS=exitcode="+sanitizerStatus)
	return program
}

func cpp(name string) string { return filepath.Join(*cppFolder, name) }

// outcome is what a program left when it ended.
type outcome struct {
	output, complaint string
	status            int
}

func run(t *testing.T, path string, arguments ...string) outcome {
	t.Helper()
	program := command(t, path, arguments...)
	var output, complaint strings.Builder
	program.Stdout, program.Stderr = &output, &complaint
	if err := program.Run(); program.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{output.String(), complaint.String(), program.ProcessState.ExitCode()}
}

func fileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(path string) string {
	data, _ := os.ReadFile(path) // a missing file is compared as an empty one
	return string(data)
}

func TestTheUnitTestsInCppPass(t *testing.T) {
	t.Parallel()
	if got := run(t, cpp("unit-tests")); got.status != 0 || !strings.HasPrefix(got.output, "ok") {
		t.Errorf("status %d:\n%s%s", got.status, got.output, got.complaint)
	}
}

func TestAWrongFlagIsExplained(t *testing.T) {
	for flags, want := range map[string]string{"-cheat": "-scores FILE", "-scores": "-scores FILE", "-extras menu,tower": "menu,towers"} {
		if got := run(t, cpp("missile-command"), strings.Fields(flags)...); got.status != 1 || !strings.Contains(got.complaint, want) {
			t.Errorf("%s: %+v", flags, got)
		}
	}
}
