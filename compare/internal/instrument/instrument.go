// Package instrument adds three things to a game that has been compiled to WebAssembly:
//
//   - A count of its work, called fuel. So a game that hangs is stopped at the same point on every machine.
//   - The number of the student's line that is running, for faults and leaks.
//   - A note of each call of the student's functions, which tells what object draws a shape.
//
// The last two are kept in the runtime's CallStack.hpp.
package instrument

import (
	"errors"
	"fmt"
	"slices"
)

// The globals that an instrumented game exports.
const (
	// Fuel goes down by one for each call and each turn of a loop. Below zero, the game calls checks.refuel.
	Fuel         = "fuel"
	StackPointer = "stackPointer"
)

// Game is an instrumented module, with what its numbers stand for.
type Game struct {
	// Plain cannot catch an exception. It is several times faster than Catching, and otherwise the same.
	Plain, Catching []byte
	Lines           []Line         // the first is no line
	Functions       map[int]string // the student's own, as "Tower::draw(sf::RenderWindow&) const"
	// The addresses of the runtime's variables, and where the heap begins.
	CallStack, Shadow, Heap uint32
}

// Instrument takes a linked module with debug information. The student's files are those under root.
func Instrument(wasm []byte, root string) (*Game, error) {
	m, err := parse(wasm)
	if err != nil {
		return nil, err
	}
	table, err := readLines(m.custom, root)
	if err != nil {
		return nil, err
	}
	game := &Game{Lines: table.lines, Functions: map[int]string{}}
	hooks, err := findHooks(m, game)
	if err != nil {
		return nil, err
	}
	functions, err := readFunctions(m, table)
	if err != nil {
		return nil, err
	}
	for _, function := range functions {
		if function.isOwn() {
			game.Functions[function.number] = m.names[function.number]
		}
	}
	game.Plain, game.Catching = write(m, functions, hooks, false), write(m, functions, hooks, true)
	return game, nil
}

// hooks is the numbers of what the added instructions use.
type hooks struct {
	refuel, enter, leave int // functions
	fuel, count          int // globals; count holds a number of bytes for a moment
	line                 int // an address
}

// The linker makes the stack pointer the first global.
const stackPointer = 0

func findHooks(m *module, game *Game) (hooks, error) {
	var missing []error
	find := func(numbers map[string]int, name string) int {
		number, found := numbers[name]
		if !found {
			missing = append(missing, fmt.Errorf("it lacks the runtime's %s", name))
		}
		return number
	}
	address := func(name string) uint32 {
		if global := find(m.exports, name); global < len(m.globals) {
			return uint32(m.globals[global])
		}
		return 0
	}
	game.CallStack, game.Shadow, game.Heap = address("callStack"), address("shadow"), address("__heap_base")
	found := hooks{
		refuel: find(m.imports, "checks.refuel"),
		enter:  find(m.exports, "enterFunction"),
		leave:  find(m.exports, "leaveFunction"),
		fuel:   len(m.globals),
		count:  len(m.globals) + 1,
		line:   int(game.CallStack),
	}
	return found, errors.Join(missing...)
}

// write returns the module with its additions, and without its debug information.
func write(m *module, functions []function, added hooks, catches bool) []byte {
	const mutable = 1
	out := code(header)
	for _, next := range m.sections {
		var data code
		switch next.kind {
		case globalSection:
			data = extend(next.data, 2)
			data.add(i64, mutable, i64Const, 0, end)
			data.add(i32, mutable, i32Const, 0, end)
		case exportSection:
			data = extend(next.data, 2)
			data.sized([]byte(Fuel))
			data.with(globalKind, added.fuel)
			data.sized([]byte(StackPointer))
			data.with(globalKind, stackPointer)
		case codeSection:
			data.number(len(functions))
			for _, function := range functions {
				data.sized(function.write(added, catches))
			}
		default:
			data = next.data
		}
		out.add(next.kind)
		out.sized(data)
	}
	return out
}

// extend returns a copy of a list, with its length raised for the items that the caller will add.
func extend(list []byte, by int) (longer code) {
	r := &reader{data: list}
	longer.number(r.number() + by)
	return slices.Concat(longer, list[r.at:])
}
