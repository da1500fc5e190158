package machine

import (
	"math"

	"missile-command/mathutil"
)

// Move changes where one of the game's objects is, as a tester would in a debugger.
type Move struct {
	Object Identity
	From   mathutil.Vector // about where it is
	Within float64         // how far from there the game may take it to be
	By     mathutil.Vector
}

// Move queues a move for the next [Session.Run]. The next frames tell whether it had any effect.
func (s *Session) Move(move Move) { s.next.moves = append(s.next.moves, move) }

// move adds to each pair of floats or doubles in the object that is near its place.
func (m *memory) move(move Move) {
	const largestObject, sizeOffset = 2048, 4 * wordSize
	start, end := move.Object.Address, move.Object.Address+largestObject
	if block := m.blockOf(start); block != 0 {
		end = min(end, block+m.word(block-sizeOffset))
	}
	isNear := func(x, y float64) bool { return math.Hypot(x-move.From.X, y-move.From.Y) <= move.Within }
	for at := start; at+2*wordSize <= end; at += wordSize {
		x, _ := m.ReadFloat32Le(at)
		y, _ := m.ReadFloat32Le(at + wordSize)
		wideX, _ := m.ReadFloat64Le(at)
		wideY, _ := m.ReadFloat64Le(at + 2*wordSize)
		if isNear(float64(x), float64(y)) {
			m.WriteFloat32Le(at, x+float32(move.By.X))
			m.WriteFloat32Le(at+wordSize, y+float32(move.By.Y))
		} else if isNear(wideX, wideY) && at+4*wordSize <= end {
			m.WriteFloat64Le(at, wideX+move.By.X)
			m.WriteFloat64Le(at+2*wordSize, wideY+move.By.Y)
		}
	}
}
