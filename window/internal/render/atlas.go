package render

import (
	"image"

	"missile-command/scene"
)

// Every graphics card of this century can hold a texture of this size.
const atlasSize = 2048

// atlas is the one picture that holds every sprite, white and at the size in
// pixels at which it is shown. Sprites are added on first use, in rows.
type atlas struct {
	backend backend // has the pixels
	figures map[figureKey]image.Rectangle
	glyphs  map[glyphKey]glyph
	next    image.Point // where the next sprite goes
	bottom  int         // of the row being filled
}

type figureKey struct {
	figure scene.Figure
	pixels image.Point
}

func newAtlas(backend backend) atlas {
	return atlas{backend: backend, figures: map[figureKey]image.Rectangle{}, glyphs: map[glyphKey]glyph{}}
}

// empty forgets every sprite. It is safe in the middle of a frame, because SDL
// draws what it has been handed before it lets the texture change.
func (a *atlas) empty() {
	a.backend.flush()
	a.figures, a.glyphs = map[figureKey]image.Rectangle{}, map[glyphKey]glyph{} // clear would keep their memory
	a.next, a.bottom = image.Point{}, 0
}

// add copies pixels into the atlas and returns its place. A full atlas is
// emptied first.
func (a *atlas) add(pixels *image.NRGBA) image.Rectangle {
	size := pixels.Rect.Size()
	if a.next.X+size.X > atlasSize {
		a.next = image.Pt(0, a.bottom)
	}
	if a.next.Y+size.Y > atlasSize {
		a.empty()
	}
	place := image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	a.next.X, a.bottom = place.Max.X, max(a.bottom, place.Max.Y)
	a.backend.store(place.Min, pixels)
	return place
}
