package toolchain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/tetratelabs/wazero/experimental"

	"missile-command/compare/internal/cache"
	"missile-command/compare/internal/worker"
)

// carried is clang as WebAssembly. It runs in copies of this program, called workers, which can be killed.
// A worker takes a second to start, so it waits for the next job.
type carried struct {
	folder string

	mutex sync.Mutex
	idle  []*process
}

func prepareCarried(ctx context.Context, store *cache.Cache) (compiler, error) {
	folder, err := store.Get(cache.Entry{
		Name: fmt.Sprint("clang-", packageVersion, "-", engineName()),
		Task: "Translating the compiler for this computer",
		Fill: func(folder string) error {
			err := readPackage(compilerFile, func(module io.Reader) error {
				return copyTo(filepath.Join(folder, moduleName), module)
			})
			if err != nil {
				return err
			}
			first := &carried{folder: folder}
			defer first.close()
			_, err = first.run(ctx, Job{}) // a worker translates the compiler as it starts
			return err
		},
	})
	return &carried{folder: folder}, err
}

func (*carried) name() string { return "carried-" + packageVersion }

func (c *carried) run(ctx context.Context, job Job) (Outcome, error) {
	busy, err := c.take()
	if err != nil {
		return Outcome{}, err
	}
	cancelKill := context.AfterFunc(ctx, busy.Kill)
	answer, err := busy.Ask(job)
	wasKilled := !cancelKill()
	if wasKilled || err != nil || answer.Stopped != "" {
		busy.Stop()
	} else {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.idle = append(c.idle, busy)
	}
	switch {
	case ctx.Err() != nil:
		return Outcome{}, context.Cause(ctx)
	case err != nil:
		return Outcome{}, fmt.Errorf("the compiler ended with no answer (%w): %.300s", err, busy.printed)
	case answer.Stopped != "":
		return Outcome{}, answer.Stopped
	case answer.Failure != "":
		return Outcome{}, errors.New(answer.Failure)
	}
	return answer.Outcome, nil
}

func (c *carried) take() (*process, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.idle) == 0 {
		return startProcess(c.folder)
	}
	last := c.idle[len(c.idle)-1]
	c.idle = c.idle[:len(c.idle)-1]
	return last, nil
}

func (c *carried) close() {
	for _, idle := range c.idle {
		idle.Stop()
	}
	c.idle = nil
}

// process is a worker that runs [ServeIfWorker].
type process struct {
	*worker.Process[Job, answer]
	printed messages
}

func startProcess(folder string) (started *process, err error) {
	started = &process{}
	started.Process, err = worker.Start[Job, answer](&started.printed, workerFlag, folder)
	return started, err
}

// Translating returns a context in which wazero translates WebAssembly on several cores.
func Translating(ctx context.Context) context.Context {
	const mostCores = 8 // each needs memory of its own
	return experimental.WithCompilationWorkers(ctx, min(runtime.NumCPU(), mostCores))
}
