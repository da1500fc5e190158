package machine

import "math"

// This file lets a tester change an object, as in a debugger.

// Copy queues the noting of an object's numbers, such as its place and speed, for the next [Session.Run].
func (s *Session) Copy(object Identity) { s.next.copied = object }

// Paste queues the giving of those numbers to another object of the same class.
// The next frames tell whether that had any effect.
func (s *Session) Paste(object Identity) { s.next.pasted = object }

// wordsOf returns an object up to the end of its block, or nil if it does not have a block to itself.
func (m *memory) wordsOf(object Identity) (words []uint32) {
	const largestObject, sizeOffset, sharedCounters = 4096, 4 * wordSize, 4 * wordSize
	block := m.blockOf(object.Address)
	size := m.word(block - sizeOffset)
	if block == 0 || object.Address-block > sharedCounters || size > largestObject {
		return nil
	}
	for at := object.Address; at+wordSize <= block+size; at += wordSize {
		words = append(words, m.word(at))
	}
	return words
}

// paste leaves alone all that may be a pointer or an integer.
func (m *memory) paste(words []uint32, object Identity) {
	own := m.wordsOf(object)
	if len(own) != len(words) {
		return
	}
	for index, word := range words {
		if isFloat(word) && (isFloat(own[index]) || own[index] == 0) || word == 0 && isFloat(own[index]) {
			m.WriteUint32Le(object.Address+uint32(index*wordSize), word)
		}
	}
}

// isFloat reports whether a word is a float, or the upper half of a double, of a size that a game has use for.
// No address in a game's memory looks like one.
func isFloat(word uint32) bool {
	const smallest, largest = 1e-6, 1e7
	size := math.Abs(float64(math.Float32frombits(word)))
	return smallest < size && size < largest
}
