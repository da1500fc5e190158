package instrument

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// This file reads the few parts of a WebAssembly module that are needed.
// The format is at https://webassembly.github.io/spec/core/binary/.

// The kinds of section.
const (
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	globalSection   = 6
	exportSection   = 7
	codeSection     = 10
)

// The kinds of import and export.
const (
	functionKind = 0
	globalKind   = 3
)

const header = "\x00asm\x01\x00\x00\x00"

// reader reads from a part of a module. After a mistake it gives zeros, and has the error.
type reader struct {
	data []byte
	at   int
	err  error
}

func (r *reader) fail(err error) {
	r.at = len(r.data)
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) more() bool { return r.at < len(r.data) }

var errCutShort = errors.New("the module is cut short")

func (r *reader) take(count int) []byte {
	if count > len(r.data)-r.at {
		r.fail(errCutShort)
		return nil
	}
	r.at += count
	return r.data[r.at-count : r.at]
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number reads a number of up to 32 bits that has no sign.
func (r *reader) number() int {
	value, length := binary.Uvarint(r.data[r.at:])
	if length <= 0 || value>>32 != 0 {
		r.fail(errCutShort)
		return 0
	}
	r.at += length
	return int(value)
}

// skipNumber passes a number of any size, with or without a sign.
func (r *reader) skipNumber() {
	for hasMore := true; hasMore; {
		hasMore = r.byte()&0x80 != 0
	}
}

// sized reads bytes that have their count in front.
func (r *reader) sized() []byte { return r.take(r.number()) }

// each reads a list that has its length in front, by calling read for each item.
func (r *reader) each(read func()) {
	for count := r.number(); count > 0 && r.err == nil; count-- {
		read()
	}
}

type section struct {
	kind byte
	data []byte
}

type module struct {
	sections []section         // all but the custom ones
	custom   map[string][]byte // by name

	takesAddress []bool         // whether the first parameter of each type may be a pointer
	imports      map[string]int // the number of each imported function, by "group.name"
	importCount  int
	types        []int          // of the functions that are not imported
	globals      []int          // the first value of each global
	exports      map[string]int // the number of each exported function or global
	names        map[int]string // of the functions
}

func parse(wasm []byte) (*module, error) {
	rest, isModule := bytes.CutPrefix(wasm, []byte(header))
	if !isModule {
		return nil, errors.New("it is no WebAssembly module")
	}
	m := &module{custom: map[string][]byte{}, imports: map[string]int{}, exports: map[string]int{}}
	m.names = map[int]string{}
	all := &reader{data: rest}
	for all.more() {
		kind := all.byte()
		if err := m.add(section{kind, all.sized()}); err != nil {
			return nil, err
		}
	}
	return m, errors.Join(all.err, m.readNames())
}

func (m *module) add(next section) error {
	r := &reader{data: next.data}
	switch next.kind {
	case customSection:
		name := string(r.sized())
		m.custom[name] = r.data[r.at:]
		return r.err
	case typeSection:
		r.each(func() { m.readType(r) })
	case importSection:
		r.each(func() { m.readImport(r) })
	case functionSection:
		r.each(func() { m.types = append(m.types, r.number()) })
	case globalSection:
		r.each(func() { m.readGlobal(r) })
	case exportSection:
		r.each(func() {
			name, _ := string(r.sized()), r.byte()
			m.exports[name] = r.number()
		})
	}
	m.sections = append(m.sections, next)
	return r.err
}

func (m *module) readType(r *reader) {
	r.byte()
	parameters, _ := r.sized(), r.sized()
	m.takesAddress = append(m.takesAddress, len(parameters) > 0 && parameters[0] == i32)
}

func (m *module) readImport(r *reader) {
	name := string(r.sized()) + "." + string(r.sized())
	if r.byte() != functionKind {
		r.fail(fmt.Errorf("it imports %s, which is no function", name))
	}
	r.number()
	m.imports[name] = m.importCount
	m.importCount++
}

// readGlobal reads what the linker writes: an address, which is never negative.
func (m *module) readGlobal(r *reader) {
	if valueType, _, opcode := r.byte(), r.byte(), r.byte(); valueType != i32 || opcode != i32Const {
		r.fail(errors.New("it has a global that is no address"))
	}
	m.globals = append(m.globals, r.number())
	r.byte()
}

func (m *module) readNames() error {
	const functionNames = 1
	parts := &reader{data: m.custom["name"]}
	for parts.more() {
		if kind, r := parts.byte(), (&reader{data: parts.sized()}); kind == functionNames {
			r.each(func() {
				function := r.number()
				m.names[function] = string(r.sized())
			})
			return r.err
		}
	}
	return parts.err
}
