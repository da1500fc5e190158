package raster

import "missile-command/mathutil"

// brush paints the rows of one stamp. Nearly all the time of a frame is spent here.
type brush struct {
	source       *Bitmap
	stamp        *Stamp
	middle       mathutil.Vector // of the stamp, counted from the source's first pixel
	across, down mathutil.Vector // how far the source moves for one pixel that is drawn
	tint         channels
	opacity      uint64 // a weight
}

func newBrush(source *Bitmap, stamp *Stamp) brush {
	forward, sideways := stamp.axes()
	forward = forward.Scale(float64(stamp.Source.Dx()) / stamp.Size.X)
	sideways = sideways.Scale(float64(stamp.Source.Dy()) / stamp.Size.Y)
	twice := stamp.Source.Min.Add(stamp.Source.Max).Sub(source.Rect.Min.Mul(2))
	return brush{
		source:  source,
		stamp:   stamp,
		middle:  mathutil.Vector{X: float64(twice.X-1) / 2, Y: float64(twice.Y-1) / 2},
		across:  mathutil.Vector{X: forward.X, Y: sideways.X},
		down:    mathutil.Vector{X: forward.Y, Y: sideways.Y},
		tint:    spread(uint32(stamp.Color >> 8)),
		opacity: weight(uint8(stamp.Color)),
	}
}

// paint draws a row of pixels, of which the first has its middle at start.
func (b *brush) paint(row []uint32, start mathutil.Vector) {
	offset := start.Sub(b.stamp.Center)
	at, step := placeOf(b.middle.Add(b.across.Scale(offset.X)).Add(b.down.Scale(offset.Y))), placeOf(b.across)
	switch ink := b.stamp.Ink; {
	case !b.holds(at) || !b.holds(at.moved(step, len(row)-1)): // rounding, in a stamp of an absurd size
	case ink == Colored:
		b.paintColors(row, at, step)
	case ink == Solid || ink == Striped && b.stamp.Rotation == 0:
		b.paintEvenly(row, at)
	default:
		b.paintTint(row, at, step)
	}
}

// holds reports whether the source has all four pixels around a place.
func (b *brush) holds(at place) bool {
	column, row := at.pixel()
	return column >= 0 && row >= 0 && column < b.source.Rect.Dx()-1 && row < b.source.Rect.Dy()-1
}

// paintTint reads only green and opacity from the source, which is grey. So
// two pixels fit in one number, and smoothing takes two steps instead of three.
func (b *brush) paintTint(row []uint32, at, step place) {
	pixels, stride := b.source.Pixels, b.source.Stride
	for index := range row {
		first := at.index(stride)
		upper, lower := greysOf(pixels[first], pixels[first+1]), greysOf(pixels[first+stride], pixels[first+stride+1])
		if (upper|lower)&opacityBits != 0 {
			both := upper.mix(lower, at.down())
			grey := both.mix(both>>32, at.across())
			color := b.tint.times(weight(uint8(grey)))
			row[index] = spread(row[index]).mix(color, weight(uint8(grey>>16))*b.opacity/full).pack()
		}
		at = at.moved(step, 1)
	}
}

func (b *brush) paintColors(row []uint32, at, step place) {
	for index := range row {
		color := b.colorAt(at)
		row[index] = spread(row[index]).mix(color, weight(color.alpha())).pack()
		at = at.moved(step, 1)
	}
}

// paintEvenly paints the whole row as its first pixel.
func (b *brush) paintEvenly(row []uint32, at place) {
	share := weight(b.colorAt(at).alpha()) * b.opacity / full
	if share < full {
		for index, pixel := range row {
			row[index] = spread(pixel).mix(b.tint, share).pack()
		}
		return
	}
	row[0] = b.tint.pack()
	for filled := 1; filled < len(row); filled *= 2 {
		copy(row[filled:], row[:filled])
	}
}

// colorAt mixes the four pixels of the source around a place.
func (b *brush) colorAt(at place) channels {
	upper := b.source.Pixels[at.index(b.source.Stride):]
	lower := upper[b.source.Stride:]
	left, right := spread(upper[0]).mix(spread(lower[0]), at.down()), spread(upper[1]).mix(spread(lower[1]), at.down())
	return left.mix(right, at.across())
}
