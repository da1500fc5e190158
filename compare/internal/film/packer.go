package film

import (
	"encoding/json"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/recording"
)

// The limits of a reel, before it is compressed.
const (
	mostBytes        = 4 << 20
	mostPictureBytes = 1 << 20
	mostPixels       = 24 << 20 // that are read from pictures
)

// call is a figure's index, and then its transform in the order of a canvas's setTransform.
type call [7]float64

// table holds each value once.
type table[T any] struct {
	values  []json.RawMessage
	indexes map[string]int
	bytes   int
}

func (t *table[T]) add(value T) int {
	data, _ := json.Marshal(value) // every number has been rounded
	index, isKnown := t.indexes[string(data)]
	if !isKnown {
		if t.indexes == nil {
			t.indexes = map[string]int{}
		}
		index = len(t.values)
		t.indexes[string(data)], t.values, t.bytes = index, append(t.values, data), t.bytes+len(data)
	}
	return index
}

// MarshalJSON writes the values as a list.
func (t table[T]) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]json.RawMessage{}, t.values...))
}

// packer fills a reel, and remembers what it has converted.
type packer struct {
	contents
	figures  map[*drawing.Figure]int
	calls    map[drawing.Call]int
	glyphs   map[glyph]int
	pictures map[*drawing.Picture]int

	frameBytes, pictureBytes, pixels int
}

func newPacker() *packer {
	return &packer{
		contents: contents{Pictures: []picture{}, Names: map[string]int{}},
		figures:  map[*drawing.Figure]int{}, calls: map[drawing.Call]int{},
		glyphs: map[glyph]int{}, pictures: map[*drawing.Picture]int{},
	}
}

func (p *packer) isFull() bool {
	return p.Paths.bytes+p.Figures.bytes+p.Calls.bytes+p.frameBytes > mostBytes
}

// addFrame adds a whole frame or none, since a part of one would show something that the game never did.
func (p *packer) addFrame(film *clip, screen recording.Screen, time float64) {
	const bytesOfAnIndex = 4
	added := frame{Time: rounded(time, 1000), Width: int(screen.Size.X), Height: int(screen.Size.Y), Calls: []int{}}
	for _, drawn := range screen.Calls {
		p.frameBytes += bytesOfAnIndex
		if drawn.Figure == nil || !drawn.Visible() {
			continue
		}
		if p.isFull() || !p.addPicture(drawn.Texture) {
			return
		}
		added.Calls = append(added.Calls, p.addCall(drawn))
	}
	if !p.isFull() {
		film.Frames = append(film.Frames, added)
	}
}

func (p *packer) addCall(drawn drawing.Call) int {
	drawn.Owner = 0
	if index, isKnown := p.calls[drawn]; isKnown {
		return index
	}
	if _, isKnown := p.figures[drawn.Figure]; !isKnown {
		p.figures[drawn.Figure] = p.Figures.add(p.convert(drawn.Figure))
	}
	at := func(index int, parts float64) float64 { return rounded(float64(drawn.Transform[index]), parts) }
	const fine, coarse = 10_000, 10
	index := p.Calls.add(call{
		float64(p.figures[drawn.Figure]),
		at(0, fine), at(3, fine), at(1, fine), at(4, fine), at(2, coarse), at(5, coarse),
	})
	p.calls[drawn] = index
	return index
}
