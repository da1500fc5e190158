// Package build compiles a copy of a student's game with the probe and the
// sanitizers, and bridges what differs between Visual Studio and g++.
package build

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/play/session"
)

//go:embed probe windows
var embedded embed.FS

// Error is a game that does not compile or link.
type Error struct {
	Faults []frames.Fault // the first few
}

func (e *Error) Error() string { return "it does not compile with g++" }

// Builder builds games in one scratch folder. The probe is compiled once for all of them.
type Builder struct {
	folder string
	sfml   []string // g++'s flags
	probe  func() error
}

// New checks that the machine has what it takes.
func New(ctx context.Context, folder string) (*Builder, error) {
	for _, tool := range []string{"g++", "pkg-config", "Xvfb"} {
		if _, err := exec.LookPath(tool); err != nil {
			return nil, fmt.Errorf("%s is not installed (on Debian and Ubuntu: sudo apt install g++ pkg-config libsfml-dev xvfb libgl1-mesa-dri)", tool)
		}
	}
	version, err := exec.CommandContext(ctx, "pkg-config", "--modversion", "sfml-graphics").Output()
	if err != nil {
		return nil, errors.New("SFML is not installed (on Debian and Ubuntu: sudo apt install libsfml-dev)")
	} else if !strings.HasPrefix(string(version), "2.5") && !strings.HasPrefix(string(version), "2.6") {
		return nil, fmt.Errorf("playing needs SFML 2.5 or 2.6, and this machine has %s", strings.TrimSpace(string(version)))
	}
	flags, errFlags := exec.CommandContext(ctx, "pkg-config", "--cflags", "--libs", "sfml-all").Output()
	libraries, errLibraries := exec.CommandContext(ctx, "pkg-config", "--variable=libdir", "sfml-graphics").Output()
	builder := &Builder{folder: folder, sfml: append(strings.Fields(string(flags)), "-Wl,-rpath,"+strings.TrimSpace(string(libraries)))}
	if err := errors.Join(errFlags, errLibraries, os.CopyFS(folder, embedded)); err != nil {
		return nil, err
	}
	builder.probe = sync.OnceValue(func() error {
		return builder.compiler(ctx, "-std=c++17", "-O1", "-c", "-o", "probe.o", "-include", "probe/Orders.cpp", "-include", "probe/System.cpp", "probe/Drawing.cpp")
	})
	return builder, nil
}

// workspace is the folder of one hand-in.
type workspace string

func (w workspace) files() string             { return filepath.Join(string(w), "files") }
func (w workspace) source(name string) string { return filepath.Join(string(w), "code", name) }
func (w workspace) program() string           { return filepath.Join(string(w), "game") }

// Build compiles a hand-in inside folder. If the code is at fault, the error is an [*Error].
func (b *Builder) Build(ctx context.Context, folder string, archive *handin.Archive, own *handin.HandIn) (session.Game, error) {
	space := workspace(folder)
	data, err := space.copyHandIn(archive, own.Program)
	if err != nil {
		return session.Game{}, err
	}
	var all []string
	for _, file := range own.Program.Files {
		if !handin.IsHeader(file.Path) {
			all = append(all, file.Path)
		}
	}
	// A project file is often out of date, when its author has worked on another machine.
	if len(own.Listed) > 0 {
		err = b.program(ctx, space, own.Listed)
	}
	if len(own.Listed) == 0 || len(own.Listed) < len(all) && mentions(err, missingCode) {
		err = b.program(ctx, space, all)
	}
	return session.Game{
		Program: space.program(), Files: space.files(), Folder: workingDirectory(own.Program, data), Scratch: folder,
		IsOwn: func(name string) bool { return own.Program.File(name) != nil },
	}, err
}

var (
	missingCode = regexp.MustCompile(`undefined reference`)
	nameClash   = regexp.MustCompile(`redefinition|conflicting|ambiguous|redeclared|multiple definition`)
)

// mentions reports whether one of the compiler's errors matches pattern.
func mentions(err error, pattern *regexp.Regexp) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && slices.ContainsFunc(failure.Faults, func(fault frames.Fault) bool { return pattern.MatchString(fault.What) })
}

// program compiles all sources as one, which is several times faster. If names
// that are private to two files clash, it compiles them one by one.
func (b *Builder) program(ctx context.Context, space workspace, sources []string) error {
	err := b.link(ctx, space, [][]string{sources})
	if len(sources) > 1 && mentions(err, nameClash) {
		return b.link(ctx, space, slices.Collect(slices.Chunk(sources, 1)))
	}
	return err
}

func (b *Builder) link(ctx context.Context, space workspace, units [][]string) error {
	const sanitizers = "-fsanitize=address,undefined"
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	group.Go(b.probe)
	objects := []string{"probe.o"}
	for index, sources := range units {
		unit, text := filepath.Join(string(space), fmt.Sprint("unit", index)), ""
		for _, source := range sources {
			text += `#include "` + space.source(source) + "\"\n"
		}
		objects = append(objects, unit+".o")
		group.Go(func() error {
			return cmp.Or(writeFile(unit+".cpp", []byte(text)), b.compiler(ctx, "-std=c++20", "-g1", "-w", "-fpermissive", "-fmax-errors=5",
				sanitizers, "-fsanitize-recover=address", "-D_GLIBCXX_ASSERTIONS", "-include", "windows/VisualStudio.hpp",
				"-finstrument-functions", "-finstrument-functions-exclude-file-list=/include/c++/,/SFML/", "-c", unit+".cpp", "-o", unit+".o"))
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	// The probe finds classes by the program's own symbols. Fixed addresses keep the sanitizer working on every kernel.
	return b.compiler(ctx, append(objects, sanitizers, "-rdynamic", "-no-pie", "-Wl,--as-needed,--wrap=time,--wrap=clock,--wrap=nanosleep,--wrap=system", "-ldl", "-pthread", "-o", space.program())...)
}

var compilerError = regexp.MustCompile(`(?m)^(?:.*` + session.SourceRoot + `(.+?):(\d+):)?.*?(?:error: |(undefined reference|multiple definition))(.*)$`)

func (b *Builder) compiler(ctx context.Context, arguments ...string) error {
	const mostErrors = 5
	command := session.Command(ctx, "g++", append(arguments, b.sfml...)...)
	command.Dir, command.Env = b.folder, append(os.Environ(), "LC_ALL=C", "TMPDIR="+b.folder)
	printed, err := command.CombinedOutput()
	if err == nil || ctx.Err() != nil {
		return context.Cause(ctx)
	}
	failure := &Error{}
	for _, found := range compilerError.FindAllStringSubmatch(string(printed), mostErrors) {
		line, _ := strconv.Atoi(found[2])
		if fault := (frames.Fault{What: found[3] + found[4], File: path.Clean("/" + found[1])[1:], Line: line}); !strings.HasPrefix(fault.What, "ld returned") {
			failure.Faults = append(failure.Faults, fault)
		}
	}
	if len(failure.Faults) == 0 {
		return fmt.Errorf("g++ failed: %w: %.300s", err, printed)
	}
	return failure
}
