package instrument

import (
	"errors"
	"slices"
)

// function is the body of one function.
type function struct {
	number       int
	takesAddress bool
	locals       []byte
	instructions []instruction // with their offsets in the code section
	rows         []row
	callsOthers  bool // of the module's own functions, so it may be part of a recursion
}

func readFunctions(m *module, table *lineTable) (functions []function, err error) {
	index := slices.IndexFunc(m.sections, func(found section) bool { return found.kind == codeSection })
	if index < 0 {
		return nil, errors.New("it has no code")
	}
	bodies := &reader{data: m.sections[index].data}
	bodies.each(func() {
		body := &reader{data: bodies.sized()}
		start := bodies.at - len(body.data)
		next := readFunction(body, start, m.importCount)
		next.number, next.rows = m.importCount+len(functions), table.between(start, bodies.at)
		if len(functions) >= len(m.types) || m.types[len(functions)] >= len(m.takesAddress) {
			bodies.fail(errors.New("a function has no type"))
		} else if next.takesAddress = m.takesAddress[m.types[len(functions)]]; body.err != nil {
			bodies.fail(body.err)
		}
		functions = append(functions, next)
	})
	return functions, bodies.err
}

func readFunction(body *reader, start, importCount int) (read function) {
	body.each(func() {
		body.number()
		body.byte()
	})
	read.locals = body.data[:body.at]
	for body.more() {
		next := body.instruction()
		next.offset += start
		read.instructions = append(read.instructions, next)
		if next.opcode == callIndirect || next.opcode == call && next.operand >= importCount {
			read.callsOthers = true
		}
	}
	return read
}

// isOwn reports whether the function begins in one of the student's files.
func (f function) isOwn() bool { return len(f.rows) > 0 && f.rows[0].line != 0 }

func (f function) write(added hooks, catches bool) []byte {
	out := &writer{code: slices.Clone(f.locals), hooks: added, rows: f.rows}
	if f.isOwn() {
		out.enter(f)
	}
	if f.callsOthers {
		out.burnFuel()
	}
	for index, next := range f.instructions {
		if f.isOwn() {
			out.noteLine(next)
			if next.opcode == returnFrom || index == len(f.instructions)-1 {
				out.leave()
			}
		}
		out.copy(next, catches)
	}
	return out.code
}

// writer writes one function.
type writer struct {
	code
	hooks hooks
	rows  []row // those that have not been reached
	line  int   // of the instruction that is next
	noted int   // the line that the runtime is sure to have at this point, or 0
}

func (w *writer) copy(next instruction, catches bool) {
	switch {
	case next.opcode == tryTable && !catches:
		blockType := &reader{data: next.bytes[1:]}
		blockType.skipNumber()
		w.add(block)
		w.add(blockType.data[:blockType.at]...)
	case next.opcode == loop:
		w.add(next.bytes...)
		w.burnFuel()
	case next.movesManyBytes():
		w.burnFuelForBytes()
		w.add(next.bytes...)
	default:
		w.add(next.bytes...)
	}
}

// burnFuel writes: if (--fuel < 0) refuel().
func (w *writer) burnFuel() {
	w.with(globalGet, w.hooks.fuel)
	w.add(i64Const, 1, i64Subtract)
	w.with(globalSet, w.hooks.fuel)
	w.with(globalGet, w.hooks.fuel)
	w.add(i64Const, 0, i64Less, ifTrue, noValue)
	w.with(call, w.hooks.refuel)
	w.add(end)
}

// burnFuelForBytes writes: fuel -= count / 32, where count is on top of the stack and stays there.
func (w *writer) burnFuelForBytes() {
	w.with(globalSet, w.hooks.count)
	w.with(globalGet, w.hooks.fuel)
	w.with(globalGet, w.hooks.count)
	w.add(i64FromI32, i64Const, 5, i64Shift, i64Subtract)
	w.with(globalSet, w.hooks.fuel)
	w.with(globalGet, w.hooks.count)
}

func (w *writer) enter(f function) {
	w.constant(f.number)
	if f.takesAddress {
		w.with(localGet, 0)
	} else {
		w.constant(0)
	}
	w.with(globalGet, stackPointer)
	w.with(call, w.hooks.enter)
}

func (w *writer) leave() {
	w.with(globalGet, stackPointer)
	w.with(call, w.hooks.leave)
}

// noteLine tells the runtime the line before any instruction that can fail or hang.
func (w *writer) noteLine(next instruction) {
	for ; len(w.rows) > 0 && w.rows[0].offset <= next.offset; w.rows = w.rows[1:] {
		if w.rows[0].line != 0 {
			w.line = w.rows[0].line
		}
	}
	canFail := slices.Contains([]byte{call, callIndirect, unreachable, loop}, next.opcode) || next.divides()
	if canFail && w.noted != w.line {
		const wordAligned, noOffset = 2, 0
		w.constant(w.hooks.line)
		w.constant(w.line)
		w.add(i32Store, wordAligned, noOffset)
		w.noted = w.line
	}
	if slices.Contains([]byte{loop, otherwise, end}, next.opcode) { // other paths join here
		w.noted = 0
	}
}
