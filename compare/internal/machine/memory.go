package machine

import (
	"bytes"
	"strings"

	"github.com/tetratelabs/wazero/api"

	"missile-command/compare/internal/instrument"
)

// memory reads a game's memory, and the runtime's records in it. The game can write anything
// there, so what lies outside reads as zero, and no number that is read is trusted.
type memory struct {
	api.Memory
	game *instrument.Game
}

const wordSize = 4

func (m *memory) word(address uint32) uint32 {
	value, _ := m.ReadUint32Le(address)
	return value
}

func (m *memory) setWords(address uint32, values ...int32) {
	for index, value := range values {
		m.WriteUint32Le(address+uint32(index*wordSize), uint32(value))
	}
}

// text returns the start of a C string, or "" for a null pointer.
func (m *memory) text(address uint32) string {
	const longest = 300
	if address == 0 || address >= m.Size() {
		return ""
	}
	data, _ := m.Read(address, min(longest, m.Size()-address))
	data, _, _ = bytes.Cut(data, []byte{0})
	return strings.ToValidUTF8(string(data), "?")
}

// The layout of the runtime's CallStack.hpp, in bytes.
const (
	depthOffset     = 4
	callsMadeOffset = 8
	recentOffset    = 12
	callSize        = 16
	mostRecent      = 16
	mostCalls       = 256
	callsOffset     = recentOffset + mostRecent*callSize
)

// call is a call of one of the student's functions.
type call struct {
	function int
	object   uint32
}

func (m *memory) lineNumbered(number uint32) Line {
	if int(number) >= len(m.game.Lines) {
		return Line{}
	}
	return m.game.Lines[number]
}

func (m *memory) lineNumber() uint32 { return m.word(m.game.CallStack) }
func (m *memory) depth() uint32      { return min(m.word(m.game.CallStack+depthOffset), mostCalls) }
func (m *memory) callsMade() uint32  { return m.word(m.game.CallStack + callsMadeOffset) }

// running returns a call that has not returned. The outermost is at depth 0.
func (m *memory) running(depth uint32) call { return m.callAt(callsOffset + depth*callSize) }

// recent returns one of the last mostRecent calls that were made, by its number.
func (m *memory) recent(number uint32) call {
	return m.callAt(recentOffset + number%mostRecent*callSize)
}

func (m *memory) callAt(offset uint32) call {
	return call{int(m.word(m.game.CallStack + offset)), m.word(m.game.CallStack + offset + wordSize)}
}

// blockOf returns the start of the heap's block that an address is in, or 0. It looks in the runtime's Shadow.hpp.
func (m *memory) blockOf(address uint32) uint32 {
	const granule, headerMark, furthest = 8, 0xFE, 4096
	marks, count, last := m.word(m.game.Shadow), m.word(m.game.Shadow+wordSize), address/granule
	if address < m.game.Heap || last >= count {
		return 0
	}
	first := last - min(last, furthest)
	before, _ := m.Read(marks+first, last-first)
	if header := bytes.LastIndexByte(before, headerMark); header >= 0 {
		return (first + uint32(header) + 1) * granule
	}
	return 0
}

func (m *memory) identity(address uint32) Identity {
	if block := m.blockOf(address); block != 0 {
		return Identity{address, m.word(block - wordSize)}
	}
	return Identity{Address: address}
}
