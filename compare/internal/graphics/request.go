package graphics

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// A request is one call of a host function: its arguments, by their places, and the game's memory.
type request struct {
	memory interface {
		Read(address, size uint32) ([]byte, bool)
	}
	stack []uint64
}

func (r request) uint(argument int) uint32 { return uint32(r.stack[argument]) }
func (r request) int(argument int) int32   { return int32(r.stack[argument]) }
func (r request) bool(argument int) bool   { return r.uint(argument) != 0 }

// answer sets the result, which takes the first argument's place.
func (r request) answer(result int32) { r.stack[0] = uint64(uint32(result)) }

func (r request) answerBool(result bool) {
	r.stack[0] = 0
	if result {
		r.stack[0] = 1
	}
}

// answerBytes gives the size of the data, and copies it to a buffer if the argument after that says there is room.
func (r request) answerBytes(buffer int, data []byte, ok bool) {
	if !ok {
		r.answer(-1)
		return
	}
	if uint64(len(data)) <= uint64(r.uint(buffer+1)) {
		copy(r.bytes(r.uint(buffer), uint64(len(data))), data)
	}
	r.answer(int32(len(data)))
}

// bytes is a part of the game's memory itself, and not a copy.
func (r request) bytes(address uint32, size uint64) []byte {
	if size == 0 {
		return nil
	}
	data, ok := r.memory.Read(address, uint32(size))
	if !ok || size > math.MaxUint32 {
		panic(errAddress)
	}
	return data
}

// record is the struct of so many fields that an argument points to.
func (r request) record(argument, count int) fields {
	return r.bytes(r.uint(argument), 4*uint64(count))
}

// array is what an argument points to, where the next argument counts its elements of so many fields each.
func (r request) array(argument, each int) fields {
	count := r.uint(argument + 1)
	if count > maxElements {
		panic(errElements)
	}
	return r.record(argument, int(count)*each)
}

// matrix reads the 4x4 matrix of an sf::Transform.
func (r request) matrix(address uint32) drawing.Transform {
	m := fields(r.bytes(address, 4*16))
	return drawing.Transform{m.float32(0), m.float32(4), m.float32(12), m.float32(1), m.float32(5), m.float32(13)}
}

// fields are C++ values of four bytes each.
type fields []byte

func (f fields) count() int              { return len(f) / 4 }
func (f fields) uint(i int) uint32       { return binary.LittleEndian.Uint32(f[4*i:]) }
func (f fields) int(i int) int32         { return int32(f.uint(i)) }
func (f fields) float32(i int) float32   { return math.Float32frombits(f.uint(i)) }
func (f fields) float(i int) float64     { return float64(f.float32(i)) }
func (f fields) color(i int) color.NRGBA { return unpackColor(f.uint(i)) }

// area reads a host::Area, and keeps a negative width or height.
func (f fields) area(i int) image.Rectangle {
	corner := image.Pt(int(f.int(i)), int(f.int(i+1)))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(int(f.int(i+2)), int(f.int(i+3))))}
}

func (f fields) setInts(values ...int) {
	for i, value := range values {
		binary.LittleEndian.PutUint32(f[4*i:], uint32(value))
	}
}

func (f fields) setFloats(values ...float64) {
	for i, value := range values {
		binary.LittleEndian.PutUint32(f[4*i:], math.Float32bits(float32(value)))
	}
}

func (f fields) setBounds(bounds mathutil.Rect) {
	f.setFloats(bounds.X, bounds.Y, bounds.Width, bounds.Height)
}

func unpackColor(rgba uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
}
