// Package toolchain runs clang and its linker for WebAssembly, within limits, and shows them only the
// files that a job lists. It uses the system's clang 22 on Linux where that is installed. Everywhere
// else it uses the same clang built as WebAssembly, which the program carries.
package toolchain

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"missile-command/compare/internal/cache"
)

// Limits on one job.
const (
	mostMemory   = 2 << 30
	largestFile  = 128 << 20
	mostMessages = 1 << 20
)

// Each job may take mostMemory, so even a large machine runs no more than this at once.
const mostJobs = 8

// Tool is a program of the toolchain.
type Tool string

// The tools.
const (
	Clang  Tool = "clang" // its arguments are those of clang -cc1
	Linker Tool = "wasm-ld"
)

// Files says which file of this machine each path in a job stands for. In the paths, letter case does not count.
type Files map[string]string

// AddFolder shows all files of a folder under a path.
func (f Files) AddFolder(at, folder string) error {
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			f[path.Join(at, name)] = filepath.Join(folder, name)
		}
		return err
	})
}

// Job is one run of a tool. Beside its own files it sees the C and C++ libraries, under /usr.
type Job struct {
	Tool      Tool
	Arguments []string
	Files     Files
	Output    string        // a file of this machine
	Limit     time.Duration // of processor time, for the system's clang
}

// Outcome is how a job went.
type Outcome struct {
	Succeeded bool
	Messages  string
	Used      time.Duration // of Job.Limit
}

// LimitError is a job that had to be stopped.
type LimitError string

func (e LimitError) Error() string { return string(e) }

func errTooSlow(limit time.Duration) LimitError {
	return LimitError(fmt.Sprintf("the compiler was stopped after %.0f seconds of work", limit.Seconds()))
}

var outOfRoom = regexp.MustCompile(`LLVM ERROR: out of memory|Allocation failed|bad_alloc|File too large`)

func errTooLarge() LimitError {
	const format = "the compiler needed more than %d GiB of memory, or a file of more than %d MiB"
	return LimitError(fmt.Sprintf(format, mostMemory>>30, largestFile>>20))
}

// compiler is one of the two builds of clang.
type compiler interface {
	// name changes whenever what it writes might.
	name() string
	run(ctx context.Context, job Job) (Outcome, error)
	close()
}

// Toolchain is safe for concurrent use.
type Toolchain struct {
	compiler  compiler
	resources Files
	running   *semaphore.Weighted // the jobs of all callers
}

// New finds or prepares a compiler. The first time, that can take minutes.
func New(ctx context.Context, store *cache.Cache) (*Toolchain, error) {
	folder, err := store.Get(resources())
	if err != nil {
		return nil, err
	}
	running := semaphore.NewWeighted(int64(min(runtime.NumCPU(), mostJobs)))
	tools := &Toolchain{compiler: findInstalled(ctx), resources: Files{}, running: running}
	if err := tools.resources.AddFolder("/usr", folder); err != nil {
		return nil, err
	}
	if tools.compiler == nil {
		tools.compiler, err = prepareCarried(ctx, store)
	}
	return tools, err
}

// Name tells compilers apart, whose precompiled headers do not fit each other.
func (t *Toolchain) Name() string { return t.compiler.name() }

// Run does a job, as soon as a core is free. Code that does not compile is no error, but an [Outcome] with messages.
func (t *Toolchain) Run(ctx context.Context, job Job) (Outcome, error) {
	if err := t.running.Acquire(ctx, 1); err != nil {
		return Outcome{}, context.Cause(ctx)
	}
	defer t.running.Release(1)
	job.Files = maps.Clone(job.Files)
	maps.Copy(job.Files, t.resources)
	outcome, err := t.compiler.run(ctx, job)
	if ctx.Err() != nil {
		return Outcome{}, context.Cause(ctx)
	}
	return outcome, err
}

// Close leaves nothing running. No job may be under way.
func (t *Toolchain) Close() { t.compiler.close() }

// messages keeps the start of what a tool prints.
type messages []byte

func (m *messages) Write(data []byte) (int, error) {
	*m = append(*m, data[:min(len(data), mostMessages-len(*m))]...)
	return len(data), nil
}
