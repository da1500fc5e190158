// Package sandboxtest builds and runs small C++ programs in the sandbox, for tests.
package sandboxtest

import (
	"context"
	"errors"
	"flag"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/disk"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/toolchain"
)

var (
	compiles = flag.Bool("compile", false, "run the tests that compile C++, as make test-compare does")

	isPrepared atomic.Bool
	builder    = sync.OnceValues(func() (*build.Builder, error) {
		prepared, err := build.New(context.Background(), func(string) func() { return func() {} })
		isPrepared.Store(err == nil)
		return prepared, err
	})
)

// Main is the TestMain of a package whose tests use this one.
func Main(m *testing.M) {
	toolchain.ServeIfWorker()
	if m.Run(); isPrepared.Load() {
		prepared, _ := builder()
		prepared.Close()
	}
}

// Builder returns the one that all tests share. Without the flag -compile, it skips the test.
func Builder(t testing.TB) *build.Builder {
	t.Helper()
	if !*compiles {
		t.Skip("run make test-compare")
	}
	prepared, err := builder()
	if err != nil {
		t.Fatal(err)
	}
	return prepared
}

// Project returns the C++17 project of some files, for a version of SFML.
func Project(sfml int, files map[string]string) build.Project {
	sources := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return !strings.HasSuffix(name, ".cpp")
	})
	return build.Project{Dialect: build.Dialect{SFML: sfml, Standard: 17}, Files: files, Sources: sources}
}

// Load builds a project, and fails the test if it does not compile.
func Load(t testing.TB, project build.Project, classes machine.Classes) *machine.Program {
	t.Helper()
	game, err := Builder(t).Build(t.Context(), project)
	if refused, isRefused := errors.AsType[*build.Error](err); isRefused {
		t.Fatalf("%+v", refused.Messages)
	} else if err != nil {
		t.Fatal(err)
	}
	program, err := machine.Load(t.Context(), game, classes)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

// Folder is the working directory of the programs that are started here.
const Folder = "C/game"

// Disk returns a disk with some files in [Folder].
func Disk(files map[string][]byte) *disk.Disk {
	filled := machine.NewDisk()
	filled.AddFolder(Folder)
	for name, data := range files {
		filled.AddData(Folder+"/"+name, data)
	}
	return filled
}

// Start runs a program up to its first frame, with some files beside it.
func Start(t testing.TB, program *machine.Program, files map[string][]byte) *machine.Session {
	session := program.Start(t.Context(), machine.Setup{Disk: Disk(files), Folder: Folder, Seed: 1})
	t.Cleanup(func() { session.End() })
	return session
}

// Finish gives a program a minute of its own time to end.
func Finish(session *machine.Session) machine.Ending {
	session.Run(60, 60)
	return session.End()
}
