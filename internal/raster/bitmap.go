package raster

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// Bitmap is a picture whose pixels are 0xAARRGGBB, as most screens take them.
type Bitmap struct {
	Pixels []uint32
	Stride int // pixels from one row to the next
	Rect   image.Rectangle
}

// NewBitmap returns a transparent picture that covers area.
func NewBitmap(area image.Rectangle) *Bitmap {
	return &Bitmap{Pixels: make([]uint32, area.Dx()*area.Dy()), Stride: area.Dx(), Rect: area}
}

// NewSource returns a picture of the given size to take stamps from. Smoothing
// reads a little past a stamp, so the picture has a pixel more on every side.
func NewSource(size image.Point) *Bitmap {
	return NewBitmap(image.Rectangle{Max: size}.Inset(-1))
}

// SourceOf returns a copy of picture to take stamps from, with its edges repeated around it.
func SourceOf(picture *image.NRGBA) *Bitmap {
	size := picture.Rect.Size()
	source := NewSource(size)
	source.Put(image.Point{}, picture)
	for y := range size.Y {
		row := source.row(y, -1, size.X+1)
		row[0], row[size.X+1] = row[1], row[size.X]
	}
	copy(source.row(-1, -1, size.X+1), source.row(0, -1, size.X+1))
	copy(source.row(size.Y, -1, size.X+1), source.row(size.Y-1, -1, size.X+1))
	return source
}

// Put copies picture in, with its top left corner at corner. It must fit.
func (b *Bitmap) Put(corner image.Point, picture *image.NRGBA) {
	for y := range picture.Rect.Dy() {
		row := b.row(corner.Y+y, corner.X, corner.X+picture.Rect.Dx())
		bytes := picture.Pix[y*picture.Stride:]
		for x := range row {
			row[x] = bits.RotateLeft32(binary.BigEndian.Uint32(bytes[4*x:]), -8) // from 0xRRGGBBAA
		}
	}
}

// Moved returns the same pixels at another place.
func (b *Bitmap) Moved(by image.Point) *Bitmap { return &Bitmap{b.Pixels, b.Stride, b.Rect.Add(by)} }

// cover replaces the pixels of an area with those that other has there.
func (b *Bitmap) cover(area image.Rectangle, other *Bitmap) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(b.row(y, area.Min.X, area.Max.X), other.row(y, area.Min.X, area.Max.X))
	}
}

func (b *Bitmap) row(y, left, right int) []uint32 {
	start := (y-b.Rect.Min.Y)*b.Stride - b.Rect.Min.X
	return b.Pixels[start+left : start+right]
}
