package graphics

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/drawing"
)

// A game calls the host functions as the stand-in does, with a slice for its memory.
type game struct {
	*Device
	memory    []byte
	files     map[string][]byte
	functions map[string]hostFunction
	window    int32
}

func newGame(library *Library) *game {
	picture := image.NewNRGBA(image.Rect(0, 0, 4, 2))
	picture.SetNRGBA(3, 1, color.NRGBA{R: 9, G: 8, B: 7})
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	g := &game{
		memory: make([]byte, 8), functions: hostFunctions(),
		files: map[string][]byte{"picture.png": file.Bytes(), "font.ttf": goregular.TTF},
	}
	g.Device = NewDevice(library, g, func(address uint32) int32 { return int32(address) + 1 })
	g.Record(true)
	g.window = g.call("createSurface", int32(window), 800, 600)
	return g
}

func (g *game) ReadAsset(path string, _ AssetKind) ([]byte, bool) {
	data, found := g.files[path]
	return data, found
}

func (g *game) WriteAsset(path string, data []byte) bool {
	g.files[path] = data
	return true
}

func (g *game) Read(address, size uint32) ([]byte, bool) {
	if uint64(address)+uint64(size) > uint64(len(g.memory)) {
		return nil, false
	}
	return g.memory[address:][:size], true
}

// put stores values, and gives their address.
func (g *game) put(values ...any) int32 {
	address := int32(len(g.memory))
	for _, value := range values {
		if number, ok := value.(int); ok {
			value = int32(number)
		}
		g.memory, _ = binary.Append(g.memory, binary.LittleEndian, value)
	}
	return address
}

func (g *game) call(name string, arguments ...int32) int32 {
	stack := make([]uint64, len(arguments))
	for i, argument := range arguments {
		stack[i] = uint64(argument)
	}
	g.functions[name].run(g.Device, request{memory: g, stack: stack})
	return int32(stack[0])
}

func (g *game) path(name string) int32 {
	return g.put(1, g.put([]byte(name)), len(name))
}

func (g *game) load(name string, area ...int32) int32 {
	return g.call("loadSurface", g.path(name), g.put(area, [4]int32{}), g.put(0, 0))
}

func (g *game) shift(x, y float32) int32 {
	return g.put([16]float32{0: 1, 5: 1, 12: x, 13: y})
}

// owner is the address of everything that a game draws.
const owner = 70

func (g *game) at(target, texture int32, x, y float32) int32 {
	return g.put(target, owner, g.shift(0, 0), g.shift(x, y), g.put(6, 7, 0, 1, 7, 0), texture)
}

func (g *game) boxArguments(target int32, x, y, width, height float32) []int32 {
	points := []float32{0, 0, width, 0, width, height, 0, height}
	return []int32{g.at(target, 0, x, y), g.put(-1, -1, [5]int32{}), g.put(points), 4}
}

func (g *game) box(target int32, x, y, width, height float32) {
	g.call("drawShape", g.boxArguments(target, x, y, width, height)...)
}

func (g *game) sprite(target, texture int32, x float32, tint uint32, width, height int) {
	g.call("drawSprite", g.at(target, texture, x, 0), g.put(tint, 0, 0, width, height))
}

func (g *game) text(font int32, size int, letters string) {
	look := g.put(font, -1, 0, 0, size, 0, float32(1), float32(1), 0)
	g.call("drawText", g.at(g.window, 0, 0, 0), look, g.put([]rune(letters)), int32(len(letters)))
}

func (g *game) frame(t *testing.T, count int) []drawing.Call {
	t.Helper()
	calls := g.TakeFrame(g.window)
	if len(calls) != count {
		t.Fatalf("the frame has %d calls, want %d", len(calls), count)
	}
	return calls
}

// stopped gives the limit that something passes, if any.
func stopped(act func()) (limit LimitError) {
	defer func() {
		if cause := recover(); cause != nil {
			limit = cause.(LimitError)
		}
	}()
	act()
	return ""
}
