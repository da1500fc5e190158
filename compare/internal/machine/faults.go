package machine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tetratelabs/wazero/sys"

	"missile-command/compare/internal/graphics"
	"missile-command/compare/internal/instrument"
)

// faultKind is host::Fault in the runtime's Checks.hpp.
type faultKind int32

const (
	nullPointer     faultKind = 0
	useAfterDelete  faultKind = 1
	outOfRange      faultKind = 2
	doubleDelete    faultKind = 3
	badDelete       faultKind = 4
	pureVirtualCall faultKind = 5
	failedCheck     faultKind = 6
	aborted         faultKind = 7
	terminated      faultKind = 8
	undefined       faultKind = 9
	destroyedFont   faultKind = 10
)

const (
	mostFaults = 10
	// The stack grows down towards the addresses that catch null pointers.
	nullGuard = 64 << 10
)

func checkFunctions() []hostFunction {
	return []hostFunction{
		{"fault", "ii:", func(p *process, a arguments) { p.fault(faultKind(a.int(0)), p.memory.text(a.address(1))) }},
		{"throwing", "ii:", func(p *process, a arguments) {
			p.throwing(typeName(p.memory.text(a.address(0))), p.memory.text(a.address(1)))
		}},
		{"leak", "ii:", func(p *process, a arguments) {
			p.leak(p.memory.lineNumbered(a.address(0)), int(a.address(1)))
		}},
		{"leaksCounted", ":", func(p *process, _ arguments) { p.leaksCounted() }},
		{"outOfMemory", ":", func(*process, arguments) {
			panic(limitError(fmt.Sprintf("it used more than %d MiB of memory", mostMemory>>20)))
		}},
		{"refuel", ":", func(p *process, _ arguments) { p.refuel() }},
	}
}

func (p *process) here(what string) Fault {
	fault := Fault{What: what, Time: p.clock.now.Seconds()}
	if p.memory.Memory != nil {
		fault.Line = p.memory.lineNumbered(p.memory.lineNumber())
	}
	return fault
}

// addFault keeps the first few that differ.
func addFault(faults []Fault, fault Fault) []Fault {
	isSame := func(other Fault) bool { return other.What == fault.What && other.Line == fault.Line }
	if len(faults) == mostFaults || slices.ContainsFunc(faults, isSame) {
		return faults
	}
	return append(faults, fault)
}

func (p *process) crash(what string) { p.ending.Crashes = addFault(p.ending.Crashes, p.here(what)) }

// fault lets the game go on if its memory is still as it left it.
func (p *process) fault(kind faultKind, detail string) {
	const cost = 100
	p.work.add(cost)
	switch kind {
	case undefined:
		p.ending.Undefined = addFault(p.ending.Undefined, p.here(detail))
	case useAfterDelete:
		p.crash("used an object after it was deleted")
	case destroyedFont:
		p.crash("drew a text whose font had been destroyed")
	case outOfRange:
		p.crash(outsideArray)
	case doubleDelete:
		p.crash("deleted an object twice")
	case badDelete:
		p.crash("deleted something that new did not make, or mixed up delete and delete[]")
	case terminated:
		p.uncaught()
		panic(errEnded)
	default:
		p.crash(p.explainFatal(kind, detail))
		panic(errEnded)
	}
}

const (
	outsideArray  = "went outside an array or a vector"
	stackOverflow = "ran out of stack"
)

func (p *process) explainFatal(kind faultKind, detail string) string {
	// The library's message begins with its own file and line.
	_, reason, isLibrarys := strings.Cut(strings.TrimSpace(detail), " failed: ")
	switch {
	case kind == nullPointer && p.hasOverflowed():
		return stackOverflow
	case kind == nullPointer:
		return "used a null pointer"
	case kind == pureVirtualCall:
		return "called a pure virtual function, of an object that was being made or had been destroyed"
	case kind == failedCheck && isLibrarys && strings.Contains(reason, "out of bounds"):
		return fmt.Sprintf("%s (%s)", outsideArray, reason)
	case kind == failedCheck && isLibrarys:
		return fmt.Sprintf("failed a check in the C++ library (%s)", reason)
	case kind == failedCheck:
		return fmt.Sprintf("failed the check %q", detail)
	default:
		return "called abort"
	}
}

func (p *process) hasOverflowed() bool {
	pointer := uint32(p.module.ExportedGlobal(instrument.StackPointer).Get())
	return pointer < nullGuard || pointer > p.program.game.Heap
}

func (p *process) throwing(typeName, message string) {
	const cost = 10_000
	if !p.catches {
		panic(errMustCatch)
	}
	what := "threw an exception that nothing caught"
	if message != "" {
		what += fmt.Sprintf(" (%s: %s)", typeName, message)
	}
	p.work.add(cost)
	p.thrown = new(p.here(what))
}

func (p *process) uncaught() {
	if p.thrown == nil {
		p.crash("called std::terminate")
	} else {
		p.ending.Crashes = addFault(p.ending.Crashes, *p.thrown)
	}
}

func (p *process) leak(line Line, size int) {
	index := slices.IndexFunc(p.ending.Leaks, func(other Leak) bool { return other.Line == line })
	if index < 0 {
		index, p.ending.Leaks = len(p.ending.Leaks), append(p.ending.Leaks, Leak{Line: line})
	}
	p.ending.Leaks[index].Blocks++
	p.ending.Leaks[index].Bytes += size
}

func (p *process) leaksCounted() {
	p.ending.Counted = true
	if p.memory.depth() > 0 {
		p.ending.Exited = p.here("").Line
	}
}

// explainEnd fills in the rest of the ending, from the error that the module ended with.
func (p *process) explainEnd() {
	_, hasExited := errors.AsType[*sys.ExitError](p.err)
	limit, isLimit := errors.AsType[limitError](p.err)
	drawingLimit, isDrawingLimit := errors.AsType[graphics.LimitError](p.err)
	switch {
	case p.err == nil || hasExited:
		p.ending.Returned = true
	case isLimit:
		p.ending.Stopped = new(p.here(limit.Error()))
	case isDrawingLimit:
		p.ending.Stopped = new(p.here(drawingLimit.Error()))
	case !errors.Is(p.err, errEnded) && !errors.Is(p.err, errMustCatch) && !errors.Is(p.err, errMissedFrame):
		p.explainTrap(p.err.Error())
	}
	p.ending.Missing, p.ending.Printed = p.files.missing, p.console.last(consoleKept)
	if p.module != nil {
		_ = p.module.Close(p.ctx) // it holds only memory
	}
	p.module, p.memory.Memory = nil, nil
}

// explainTrap goes by wazero's message, since it does not export its errors.
func (p *process) explainTrap(message string) {
	message, _, _ = strings.Cut(message, "\n")
	says := func(words string) bool { return strings.Contains(message, words) }
	switch {
	case says("stack overflow") || says("out of bounds memory") && p.hasOverflowed():
		p.crash(stackOverflow)
	case says("out of bounds memory") || says("invalid table access") || says("indirect call type mismatch"):
		p.crash("used a broken pointer")
	case says("divide by zero"):
		p.crash("divided an integer by zero")
	case says("integer overflow"):
		p.crash("divided the lowest integer by -1")
	case says("exception"):
		p.uncaught()
	case says("unreachable"):
		p.crash("came to a place where C++ does not say what happens, " +
			"such as the end of a function that must return a value")
	default:
		p.ending.Stopped = new(p.here("the sandbox failed, which is our fault (" + message + ")"))
	}
}
