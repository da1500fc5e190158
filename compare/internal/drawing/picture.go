package drawing

import (
	"image"
	"sync"
)

// A Picture is a texture's pixels at one moment. It is safe for concurrent use.
type Picture struct {
	Name          string // the path of its file as the game wrote it, if it came from one
	Width, Height int

	pixels func() *image.NRGBA
	opaque func() bool
}

// NewPicture makes a picture whose pixels come from a function. That is called whenever they are needed, so it decides
// how long they are kept. They must have the picture's size, and start at (0, 0).
func NewPicture(name string, size image.Point, pixels func() *image.NRGBA) *Picture {
	opaque := sync.OnceValue(func() bool { return pixels().Opaque() })
	return &Picture{Name: name, Width: size.X, Height: size.Y, pixels: pixels, opaque: opaque}
}

// Pixels gives the pixels, which must not be changed.
func (p *Picture) Pixels() *image.NRGBA {
	return p.pixels()
}

// Opaque reports whether nothing shows through the picture.
func (p *Picture) Opaque() bool {
	return p.opaque()
}
