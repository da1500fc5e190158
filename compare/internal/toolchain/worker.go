package toolchain

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
	"github.com/tetratelabs/wazero/sys"
	"golang.org/x/sys/cpu"

	"missile-command/compare/internal/disk"
	"missile-command/compare/internal/worker"
)

const (
	workerFlag = "-compiler-worker"
	moduleName = "clang.wasm"
	pageSize   = 64 << 10 // of WebAssembly's memory

	// The carried compiler does in so many seconds what the system's does in one.
	slowness = 8
)

// answer is a worker's reply to a job.
type answer struct {
	Outcome
	Stopped LimitError
	Failure string // of ours
}

// ServeIfWorker returns at once, unless this process was started to run the carried compiler.
// Every program that uses a [Toolchain] must call it first, and so must its tests.
func ServeIfWorker() {
	if len(os.Args) != 3 || os.Args[1] != workerFlag {
		return
	}
	if err := serve(os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(1)
}

func serve(folder string) error {
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 2)) // one for the compiler, and one to watch it
	jobs, answers := worker.Jobs[Job](), json.NewEncoder(os.Stdout)
	clang, err := load(folder)
	if err != nil {
		return err
	}
	// Go cannot pause WebAssembly, so a collection during a job would hold up the watch on its time.
	debug.SetGCPercent(-1)
	for job := range jobs {
		if err := answers.Encode(clang.runWithin(job)); err != nil {
			return err
		}
		debug.FreeOSMemory()
	}
	return nil
}

// engineName changes whenever wazero would translate the compiler anew: with its version, and with the processor.
func engineName() string {
	version := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if strings.HasSuffix(module.Path, "/wazero") {
				version = module.Version
			}
		}
	}
	return fmt.Sprintf("%.4x", sha256.Sum256(fmt.Append(nil, version, runtime.GOOS, cpu.X86, cpu.ARM64)))
}

// module is the carried compiler, ready to run.
type module struct {
	runtime  wazero.Runtime
	compiled wazero.CompiledModule
}

func load(folder string) (module, error) {
	code, err := os.ReadFile(filepath.Join(folder, moduleName))
	if err != nil {
		return module{}, err
	}
	config := wazero.NewRuntimeConfig().WithMemoryLimitPages(mostMemory / pageSize)
	if translations, err := wazero.NewCompilationCacheWithDir(folder); err == nil {
		if loaded, err := translate(code, config.WithCompilationCache(translations)); err == nil {
			return loaded, nil
		}
	}
	return translate(code, config) // which is slow, but needs no room on the disk
}

func translate(code []byte, config wazero.RuntimeConfig) (module, error) {
	ctx := Translating(context.Background())
	engine := wazero.NewRuntimeWithConfig(ctx, config)
	wasi_snapshot_preview1.MustInstantiate(ctx, engine)
	compiled, err := engine.CompileModule(ctx, code)
	return module{engine, compiled}, err
}

// runWithin gives up on a job that passes its limit. The job then goes on until the worker is killed.
func (m module) runWithin(job Job) answer {
	if job.Tool == "" {
		return answer{}
	}
	start, finished := processorTime(), make(chan answer, 1)
	go func() { finished <- m.run(job) }()
	for ticks := time.Tick(100 * time.Millisecond); ; {
		select {
		case got := <-finished:
			got.Used = (processorTime() - start) / slowness
			return got
		case <-ticks:
			if processorTime()-start > slowness*job.Limit {
				return answer{Stopped: errTooSlow(slowness * job.Limit)}
			}
		}
	}
}

func (m module) run(job Job) answer {
	const output = "/output"
	files := diskWith(job.Files)
	arguments := []string{"yowasp-llvm", string(job.Tool)}
	if job.Tool == Clang {
		arguments = append(arguments, "-cc1")
	}
	arguments = append(append(arguments, job.Arguments...), "-o", output)
	var printed messages
	config := wazero.NewModuleConfig().WithName("").WithArgs(arguments...).
		WithFSConfig(files.Mounted()).WithStdout(&printed).WithStderr(&printed)
	ctx := withDoublingMemory(context.Background())
	instance, err := m.runtime.InstantiateModule(ctx, m.compiled, config)
	if err == nil {
		data, _ := files.Read(output)
		if err := errors.Join(instance.Close(ctx), os.WriteFile(job.Output, data, 0o600)); err != nil {
			return answer{Failure: err.Error()}
		}
	} else if _, exited := errors.AsType[*sys.ExitError](err); files.IsFull() || !exited && outOfRoom.Match(printed) {
		return answer{Stopped: errTooLarge()}
	}
	return answer{Outcome: Outcome{Succeeded: err == nil, Messages: string(printed)}}
}

func diskWith(files Files) *disk.Disk {
	const mostNewFiles = 16
	filled := disk.New(disk.Limits{Bytes: largestFile, Files: mostNewFiles})
	for at, name := range files {
		filled.Add(at, sync.OnceValues(func() ([]byte, error) { return os.ReadFile(name) }))
	}
	return filled
}
