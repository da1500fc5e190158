package machine

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"missile-command/compare/internal/disk"
	"missile-command/compare/internal/graphics"
	"missile-command/compare/internal/instrument"
)

// A host function ends a run by panicking with one of these, or with a limitError. wazero returns it.
var (
	errMustCatch   = errors.New("an exception was thrown in the module that cannot catch it")
	errMissedFrame = errors.New("the game waits at a frame that was not recorded")
	errEnded       = errors.New("the run is over")
)

// limitError completes "It had to be stopped: ...".
type limitError string

func (e limitError) Error() string { return string(e) }

// process is one start of a game's module. It runs as a coroutine, which pauses at each frame that is asked for.
type process struct {
	program *Program
	ctx     context.Context
	catches bool
	seed    int

	module  api.Module
	memory  memory
	clock   clock
	desktop desktop
	console console
	files   files
	device  *graphics.Device
	tracer  tracer
	work    work
	copied  []uint32
	thrown  *Fault // the latest exception

	resume   func() (struct{}, bool)
	pause    func(struct{}) bool
	stop     func()
	frame    Frame
	hasEnded bool
	err      error
	ending   Ending
}

func (p *Program) newProcess(ctx context.Context, setup Setup, catches bool) *process {
	started := &process{program: p, catches: catches, seed: setup.Seed}
	started.ctx = context.WithValue(ctx, processKey{}, started)
	started.files = newFiles(setup, &started.work)
	started.files.disk.OnOpen, started.files.onStray = started.opened, started.strayed
	started.tracer = newTracer(p, &started.memory)
	started.device = graphics.NewDevice(p.library, &started.files, started.tracer.ownerOf)
	started.resume, started.stop = iter.Pull(func(pause func(struct{}) bool) {
		started.pause = pause
		started.err = started.run()
		started.hasEnded = true
		started.explainEnd()
	})
	return started
}

func (p *process) obey(next order) {
	for _, event := range next.events {
		p.desktop.receive(event)
	}
	p.console.typed += next.typed
	if next.copied != (Identity{}) {
		p.copied = p.memory.wordsOf(next.copied)
	}
	if next.pasted != (Identity{}) {
		p.memory.paste(p.copied, next.pasted)
	}
	p.clock.allow(next.seconds, next.rate)
	p.desktop.recordsAll = next.recordsAll
	p.device.Record(true)
	p.resume()
}

func (p *process) run() (err error) {
	compiled := p.program.plain
	if p.catches {
		if compiled, err = p.program.catching(); err != nil {
			return err
		}
	}
	if p.module, err = p.program.runtime.InstantiateModule(p.ctx, compiled, p.config()); err != nil {
		return limitError(fmt.Sprintf("the sandbox cannot start it (%v)", err))
	}
	p.memory = memory{p.module.Memory(), p.program.game}
	p.work.fuel = p.module.ExportedGlobal(instrument.Fuel).(api.MutableGlobal)
	_, err = p.module.ExportedFunction("_start").Call(p.ctx)
	return err
}

// config gives the game no environment, and nothing of this machine.
func (p *process) config() wazero.ModuleConfig {
	// Each seed has a day and a time of day of its own.
	start := time.Date(2025, time.March, 3, 9, 0, 0, 0, time.UTC).Add(time.Duration(p.seed) * 100_003 * time.Second)
	return wazero.NewModuleConfig().WithName("").WithStartFunctions().WithArgs(p.files.programPath()).
		WithFSConfig(p.files.disk.Mounted()).
		WithStdin(readerFunc(p.readConsole)).WithStdout(&p.console).WithStderr(&p.console).
		WithRandSource(rand.NewChaCha8([32]byte{byte(p.seed), byte(p.seed >> 8)})).
		WithNanotime(func() int64 { return int64(time.Duration(p.seed)*time.Hour + p.now()) }, 1).
		WithNanosleep(func(length int64) { p.sleep(time.Duration(length)) }).
		WithWalltime(func() (int64, int32) {
			now := start.Add(p.now())
			return now.Unix(), int32(now.Nanosecond())
		}, 1)
}

func (p *process) opened(attempt disk.Attempt) {
	p.files.count(attempt.Size)
	write := Write{attempt.Path, !attempt.Found, p.here("").Line}
	if attempt.Writes && len(p.ending.Writes) < mostFaults && !slices.Contains(p.ending.Writes, write) {
		p.ending.Writes = append(p.ending.Writes, write)
	}
}

func (p *process) strayed(stray Stray) {
	stray.Line = p.here("").Line
	room := mostFaults
	if stray.IsFont {
		room *= 2 // a font changes verdicts, so pictures must not crowd it out
	}
	if len(p.ending.Strays) < room && !slices.Contains(p.ending.Strays, stray) {
		p.ending.Strays = append(p.ending.Strays, stray)
	}
}

// report hands a frame to the session, and waits for its next order.
func (p *process) report() {
	if p.desktop.wasSkipped {
		panic(errMissedFrame)
	}
	p.frame = Frame{
		Time: p.clock.now.Seconds(), Size: p.desktop.shownSize, Calls: p.desktop.shown, Owners: p.tracer.owners,
		Stack: p.tracer.stack(), Sounds: p.desktop.sounds,
		Printed: p.console.takeNew(), WantsLine: p.console.isWaiting,
	}
	p.checkLimits()
	p.work.inFrame = 0
	if !p.pause(struct{}{}) {
		panic(errEnded)
	}
}

// work counts the steps that a game has taken.
type work struct {
	fuel           api.MutableGlobal
	inFrame, inRun int64
}

func (w *work) add(steps int64) { w.inFrame, w.inRun = w.inFrame+steps, w.inRun+steps }

func (p *process) refuel() {
	p.work.add(stepsBetweenLooks - int64(p.work.fuel.Get()))
	p.work.fuel.Set(stepsBetweenLooks)
	p.checkLimits()
}

func (p *process) checkLimits() {
	switch {
	case p.ctx.Err() != nil:
		panic(errEnded)
	case p.work.inFrame > mostStepsInFrame:
		panic(limitError(fmt.Sprintf("it took %d million steps and showed no new frame", mostStepsInFrame/1_000_000)))
	case p.work.inRun > mostStepsInRun:
		panic(limitError(fmt.Sprintf("it took more than %d million steps in one run", mostStepsInRun/1_000_000)))
	case p.files.disk.IsFull():
		panic(limitError(fmt.Sprintf("it wrote more than %d MiB or %d files", mostBytesInFiles>>20, mostFilesWritten)))
	}
}
