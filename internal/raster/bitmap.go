package raster

import "image"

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
		for x := range row {
			pixel := picture.Pix[y*picture.Stride+4*x:][:4]
			row[x] = uint32(pixel[3])<<24 | uint32(pixel[0])<<16 | uint32(pixel[1])<<8 | uint32(pixel[2])
		}
	}
}

// Cover replaces every pixel with those of other from corner on. They must exist.
func (b *Bitmap) Cover(other *Bitmap, corner image.Point) {
	for y := range b.Rect.Dy() {
		copy(b.row(b.Rect.Min.Y+y, b.Rect.Min.X, b.Rect.Max.X), other.row(corner.Y+y, corner.X, corner.X+b.Rect.Dx()))
	}
}

func (b *Bitmap) row(y, left, right int) []uint32 {
	start := (y-b.Rect.Min.Y)*b.Stride - b.Rect.Min.X
	return b.Pixels[start+left : start+right]
}
