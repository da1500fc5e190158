// Package build compiles a student's game, with the stand-in for SFML, to WebAssembly.
package build

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"missile-command/compare/internal/cache"
	"missile-command/compare/internal/instrument"
	"missile-command/compare/internal/toolchain"
	"missile-command/internal/storage"
)

// Limits on one game.
const (
	longestBuild   = 60 * time.Second // of processor time: see toolchain.Job
	largestProgram = 64 * storage.MiB
)

// Project is what to compile. Its paths are from the top of the hand-in, with forward slashes.
type Project struct {
	Dialect
	Files          map[string]string // the text of each source and header
	Sources        []string          // those to compile
	IncludeFolders []string
	Defines        []string // as NAME or NAME=VALUE
	// KeepsApart says that the sources would mean something else if they were compiled as one.
	KeepsApart bool
}

// Builder is safe for concurrent use.
type Builder struct {
	store          *cache.Cache
	tools          *toolchain.Toolchain
	standIn        toolchain.Files
	standInVersion string
}

// New prepares a compiler, and reports the slow steps of a first use.
func New(ctx context.Context, progress cache.Progress) (builder *Builder, err error) {
	builder = &Builder{store: cache.Open(progress)}
	if builder.tools, err = toolchain.New(ctx, builder.store); err == nil {
		builder.standIn, builder.standInVersion, err = unpackStandIn(builder.store)
	}
	if err != nil {
		builder.store.Close()
		return nil, err
	}
	return builder, nil
}

// Close leaves nothing running, and no temporary files.
func (b *Builder) Close() {
	b.tools.Close()
	b.store.Close()
}

// Build compiles and links a game. If its code is refused, the error is an [*Error].
func (b *Builder) Build(ctx context.Context, project Project) (*instrument.Game, error) {
	files, err := b.prepare(ctx, project.Dialect)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "missile-compare-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	work := &workspace{tools: b.tools, project: project, folder: folder, files: files}
	for name, text := range project.Files {
		if err := work.add(path.Join(handInRoot, name), text); err != nil {
			return nil, err
		}
	}
	wasm, err := work.program(ctx)
	if err != nil {
		return nil, err
	}
	game, err := instrument.Instrument(wasm, handInRoot)
	if err != nil {
		return nil, fmt.Errorf("the sandbox cannot run it: %w", err)
	}
	return game, nil
}

// workspace is one game that is being built in a temporary folder.
type workspace struct {
	tools   *toolchain.Toolchain
	project Project
	folder  string
	files   toolchain.Files
	used    atomic.Int64 // of longestBuild
}

// place returns a file of this machine for a path that the tools will see. Its name owes nothing to the hand-in.
func (w *workspace) place(name string) string {
	if w.files[name] == "" {
		w.files[name] = filepath.Join(w.folder, fmt.Sprint(len(w.files)))
	}
	return w.files[name]
}

func (w *workspace) add(name, text string) error {
	return os.WriteFile(w.place(name), []byte(text), 0o600)
}

// program first compiles all sources as one, which is several times faster. That can fail where
// Visual Studio would not, as when two files have the same private name. Then it compiles them one by one.
func (w *workspace) program(ctx context.Context) ([]byte, error) {
	sources := w.project.Sources
	if len(sources) > 1 && !w.project.KeepsApart {
		wasm, err := w.link(ctx, [][]string{sources})
		if _, isRefused := errors.AsType[*Error](err); !isRefused {
			return wasm, err
		}
	}
	return w.link(ctx, slices.Collect(slices.Chunk(sources, 1)))
}

func (w *workspace) link(ctx context.Context, units [][]string) ([]byte, error) {
	objects, err := w.compile(ctx, units)
	if err != nil {
		return nil, err
	}
	var ours []string
	for _, next := range libraryParts(w.project.SFML) {
		ours = append(ours, path.Join(path.Dir(preludeFile), next.output))
	}
	output := filepath.Join(w.folder, "game.wasm")
	job := toolchain.Job{Tool: toolchain.Linker, Arguments: linkFlags(append(ours, objects...)), Output: output}
	if err := w.run(ctx, job); err != nil {
		return nil, err
	}
	wasm, err := storage.Read(output, largestProgram)
	if errors.Is(err, storage.ErrTooLarge) {
		return nil, fmt.Errorf("the compiled program is larger than %d MiB", largestProgram/storage.MiB)
	}
	return wasm, err
}

// compile makes one object of each list of sources. Its error is that of the first list that fails.
func (w *workspace) compile(ctx context.Context, units [][]string) (objects []string, err error) {
	const mostAtOnce = 4
	var jobs []toolchain.Job
	for index, sources := range units {
		source, object := fmt.Sprintf("/work/%d.cpp", index), fmt.Sprintf("/work/%d.o", index)
		if err := w.add(source, w.unit(sources)); err != nil {
			return nil, err
		}
		objects = append(objects, object)
		job := toolchain.Job{Tool: toolchain.Clang, Arguments: w.arguments(source), Output: w.place(object)}
		jobs = append(jobs, job)
	}
	var group errgroup.Group
	group.SetLimit(min(runtime.NumCPU(), mostAtOnce))
	failures, hasFailed := make([]error, len(jobs)), atomic.Bool{}
	for index := 0; index < len(jobs) && !hasFailed.Load(); index++ {
		group.Go(func() error {
			failures[index] = w.run(ctx, jobs[index])
			if failures[index] != nil {
				hasFailed.Store(true)
			}
			return nil
		})
	}
	_ = group.Wait() // each job has its own error
	if first := slices.IndexFunc(failures, func(err error) bool { return err != nil }); first >= 0 {
		return nil, failures[first]
	}
	return objects, nil
}

// unit returns a file that includes some sources.
func (w *workspace) unit(sources []string) string {
	var text strings.Builder
	for _, define := range w.project.Defines {
		name, value, hasValue := strings.Cut(define, "=")
		if !hasValue {
			value = "1"
		}
		fmt.Fprintln(&text, "#define", name, value)
	}
	for _, source := range sources {
		fmt.Fprintf(&text, "#include \"%s\"\n", path.Join(handInRoot, source))
	}
	return text.String()
}

func (w *workspace) arguments(source string) []string {
	arguments := append(gameFlags(w.project.Dialect), "-emit-obj", "-include-pch", preludeFile, "-fno-validate-pch")
	if w.project.Permissive {
		arguments = append(arguments, "-fdelayed-template-parsing")
	}
	for _, folder := range w.project.IncludeFolders {
		// After the library's, so that <time.h> is not the student's Time.h.
		arguments = append(arguments, "-internal-isystem", path.Join(handInRoot, folder))
	}
	return append(arguments, source)
}

func (w *workspace) run(ctx context.Context, job toolchain.Job) error {
	job.Files, job.Limit = maps.Clone(w.files), longestBuild
	if time.Duration(w.used.Load()) > longestBuild {
		return toolchain.LimitError("its files together took too long to compile")
	}
	outcome, err := w.tools.Run(ctx, job)
	w.used.Add(int64(outcome.Used))
	if err == nil && !outcome.Succeeded {
		return readErrors(outcome.Messages)
	}
	return err
}
