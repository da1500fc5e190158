package uml

import (
	"encoding/json"
	"errors"
	"os"
	"sync"

	"missile-command/compare/internal/worker"
)

const (
	workerFlag = "-graphviz-worker"

	// Graphviz keeps about 100 kB of each, and a new worker takes a tenth of a second.
	graphsPerWorker = 60
)

type job struct{ Dot, Format string }

type answer struct {
	Output  []byte
	Failure string
}

// Worker is for drawing many graphs. The built-in Graphviz never gives back its memory, so this
// runs it in a copy of the program, which is replaced now and then. It is safe for concurrent use.
type Worker struct {
	mutex   sync.Mutex
	process *worker.Process[job, answer] // nil until it is needed
	graphs  int                          // that the process has drawn
}

// Render is a [Graphviz].
func (w *Worker) Render(dot, format string) (output []byte, err error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.process == nil {
		if w.process, err = worker.Start[job, answer](nil, workerFlag); err != nil {
			return nil, err
		}
	}
	got, err := w.process.Ask(job{dot, format})
	if err == nil && got.Failure != "" {
		err = errors.New(got.Failure)
	}
	if w.graphs++; err != nil || w.graphs == graphsPerWorker {
		w.stop()
	}
	return got.Output, err
}

// Close leaves nothing running.
func (w *Worker) Close() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.stop()
}

func (w *Worker) stop() {
	if w.process != nil {
		w.process.Stop()
	}
	w.process, w.graphs = nil, 0
}

// ServeIfWorker returns at once, unless a [Worker] has started this process.
// Every program that uses one must call it first, and so must its tests.
func ServeIfWorker() {
	if len(os.Args) != 2 || os.Args[1] != workerFlag {
		return
	}
	for next := range worker.Jobs[job]() {
		var got answer
		var err error
		if got.Output, err = Render(next.Dot, next.Format); err != nil {
			got.Failure = err.Error()
		}
		if json.NewEncoder(os.Stdout).Encode(got) != nil {
			os.Exit(1)
		}
	}
}
