package instrument

import (
	"encoding/binary"
	"fmt"
)

// The types of value.
const (
	i32     = 0x7F
	i64     = 0x7E
	noValue = 0x40
)

// The instructions that are looked for, or written.
const (
	unreachable  = 0x00
	block        = 0x02
	loop         = 0x03
	ifTrue       = 0x04
	otherwise    = 0x05
	end          = 0x0B
	branchTable  = 0x0E
	returnFrom   = 0x0F
	call         = 0x10
	callIndirect = 0x11
	typedSelect  = 0x1C
	tryTable     = 0x1F
	localGet     = 0x20
	globalGet    = 0x23
	globalSet    = 0x24
	i32Store     = 0x36
	i32Const     = 0x41
	i64Const     = 0x42
	f32Const     = 0x43
	f64Const     = 0x44
	i64Less      = 0x53
	i64Subtract  = 0x7D
	i64Shift     = 0x88
	i64FromI32   = 0xAD
	extended     = 0xFC // the next number says which

	memoryCopy = 10
	memoryFill = 11
)

// instruction is one instruction of a function's body.
type instruction struct {
	opcode  byte
	operand int    // the function of a call, or which extended instruction it is
	bytes   []byte // all of it
	offset  int    // in the body
}

func (i instruction) divides() bool {
	isDivision32 := 0x6D <= i.opcode && i.opcode <= 0x70
	isDivision64 := 0x7F <= i.opcode && i.opcode <= 0x82
	return isDivision32 || isDivision64
}

func (i instruction) movesManyBytes() bool {
	return i.opcode == extended && (i.operand == memoryCopy || i.operand == memoryFill)
}

// instruction reads one of those that clang writes for plain C++. Any other, as for SIMD or threads, is a mistake.
func (r *reader) instruction() instruction {
	next := instruction{offset: r.at}
	switch next.opcode = r.byte(); next.opcode {
	case call:
		next.operand = r.number()
	case extended:
		next.operand = r.number()
		r.skipExtended(next.operand)
	case branchTable:
		r.each(r.skipNumber)
		r.skipNumber()
	case typedSelect:
		r.sized()
	case tryTable:
		r.skipNumber()
		r.each(r.skipCatch)
	case f32Const:
		r.take(4)
	case f64Const:
		r.take(8)
	default:
		r.skipOperands(next.opcode)
	}
	next.bytes = r.data[next.offset:r.at]
	return next
}

func (r *reader) skipOperands(opcode byte) {
	within := func(first, last byte) bool { return first <= opcode && opcode <= last }
	switch {
	case within(0x00, 0x01), opcode == otherwise, within(0x0A, end), opcode == returnFrom,
		within(0x1A, 0x1B), within(0x45, 0xC4), opcode == 0xD1:
		// control, the stack and arithmetic have none
	case within(block, ifTrue), opcode == 0x08, within(0x0C, 0x0D), within(localGet, globalSet),
		within(0x3F, i64Const), opcode == 0xD0:
		r.skipNumber()
	case opcode == callIndirect, within(0x28, 0x3E): // and the loads and stores
		r.skipNumber()
		r.skipNumber()
	default:
		r.fail(fmt.Errorf("it uses the instruction %#x", opcode))
	}
}

func (r *reader) skipExtended(which int) {
	const lastConversion = 7
	switch {
	case which == memoryCopy:
		r.take(2)
	case which == memoryFill:
		r.take(1)
	case which > lastConversion:
		r.fail(fmt.Errorf("it uses the instruction %#x %d", extended, which))
	}
}

func (r *reader) skipCatch() {
	if namesTag := r.byte() < 2; namesTag {
		r.skipNumber()
	}
	r.skipNumber()
}

// code is instructions, or any other part of a module, that is being written.
type code []byte

func (c *code) add(bytes ...byte) { *c = append(*c, bytes...) }

func (c *code) number(value int) { *c = binary.AppendUvarint(*c, uint64(value)) }

func (c *code) sized(bytes []byte) {
	c.number(len(bytes))
	c.add(bytes...)
}

// with writes an instruction that names a function, a global or a local.
func (c *code) with(opcode byte, index int) {
	c.add(opcode)
	c.number(index)
}

// constant writes i32Const, with a value that is not negative.
func (c *code) constant(value int) {
	const signBit, hasMore = 0x40, 0x80
	c.with(i32Const, value)
	if last := &(*c)[len(*c)-1]; *last&signBit != 0 {
		*last |= hasMore
		c.add(0)
	}
}
