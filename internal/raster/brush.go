package raster

import (
	"math"

	"missile-command/mathutil"
)

// In a shorter row of a disc, finding the opaque part takes longer than it saves.
const wideRow = 12

// brush paints the rows of one stamp. Nearly all the time of a frame is spent here.
type brush struct {
	source       *Bitmap
	stamp        *Stamp
	middle       mathutil.Vector // of the stamp, counted from the source's first pixel
	across, down mathutil.Vector // how far the source moves for one pixel that is drawn
	figureScale  mathutil.Vector // see inFigure
	step         place           // across, in whole numbers
	tint         channels
	opacity      uint64 // a weight
}

func newBrush(source *Bitmap, stamp *Stamp) brush {
	forward, sideways := stamp.axes()
	forward = forward.Scale(float64(stamp.Source.Dx()) / stamp.Size.X)
	sideways = sideways.Scale(float64(stamp.Source.Dy()) / stamp.Size.Y)
	twice := stamp.Source.Min.Add(stamp.Source.Max).Sub(source.Rect.Min.Mul(2))
	figure := stamp.Source.Inset(Border - 1) // a stamp has the inner pixel of the border
	return brush{
		figureScale: mathutil.Vector{X: 2 / float64(figure.Dx()), Y: 2 / float64(figure.Dy())},
		source:      source,
		stamp:       stamp,
		middle:      mathutil.Vector{X: float64(twice.X-1) / 2, Y: float64(twice.Y-1) / 2},
		across:      mathutil.Vector{X: forward.X, Y: sideways.X},
		step:        placeOf(mathutil.Vector{X: forward.X, Y: sideways.X}),
		down:        mathutil.Vector{X: forward.Y, Y: sideways.Y},
		tint:        spread(uint32(stamp.Color >> 8)),
		opacity:     weight(uint8(stamp.Color)),
	}
}

// paint draws a row of pixels, of which the first has its middle at start.
func (b *brush) paint(row []uint32, start mathutil.Vector) {
	offset := start.Sub(b.stamp.Center)
	fromMiddle := b.across.Scale(offset.X).Add(b.down.Scale(offset.Y))
	at, step := placeOf(b.middle.Add(fromMiddle)), b.step
	switch ink := b.stamp.Ink; {
	case !b.holds(at) || !b.holds(at.moved(step, len(row)-1)): // rounding, in a stamp of an absurd size
	case ink == Colored && isPixelForPixel(at, step):
		colorUnsmoothed(row, b.pixelsFrom(at))
	case ink == Anywhere && isPixelForPixel(at, step): // as letters are
		tintUnsmoothed(row, b.pixelsFrom(at), b.tint, b.opacity)
	case ink == Colored:
		b.paintColors(row, at, step)
	case ink == Solid || ink == Striped && b.stamp.Rotation == 0:
		b.paintEvenly(row, at)
	case ink == Round && len(row) >= wideRow:
		b.paintRound(row, fromMiddle)
	case ink == Glowing:
		b.paintGlow(row, b.inFigure(fromMiddle), b.inFigure(b.across))
	case ink == Anywhere:
		b.paintShades(row, at, step)
	default:
		b.paintTint(row, at, step)
	}
}

// inFigure turns pixels of the source into the units in which its figure spans -1 to 1.
func (b *brush) inFigure(pixels mathutil.Vector) mathutil.Vector {
	return mathutil.Vector{X: pixels.X * b.figureScale.X, Y: pixels.Y * b.figureScale.Y}
}

// holds reports whether the source has all four pixels around a place.
func (b *brush) holds(at place) bool {
	column, row := at.pixel()
	return column >= 0 && row >= 0 && column < b.source.Rect.Dx()-1 && row < b.source.Rect.Dy()-1
}

// paintTint reads only opacity from the source, which is white. It rounds only once, at the end.
func (b *brush) paintTint(row []uint32, at, step place) {
	const one = full * full * full * full
	pixels, stride, toWeight := b.source.Pixels, b.source.Stride, b.opacity*full*full/math.MaxUint8
	for index, pixel := range row {
		first := at.index(stride)
		upper, lower := pairOf(pixels[first:first+2]).opacities(), pairOf(pixels[first+stride:first+stride+2]).opacities()
		if upper|lower != 0 {
			both := upper*full + (lower-upper)*at.down()
			left, right := uint64(uint32(both)), both>>32
			opacity := left*full + (right-left)*at.across()
			row[index] = spread(pixel).mix(b.tint, (opacity*toWeight+one/2)/one).pack()
		}
		at = at.moved(step, 1)
	}
}

// paintShades reads only green and opacity from the source, which is grey. So
// two pixels fit in one number, and smoothing takes two steps instead of three.
func (b *brush) paintShades(row []uint32, at, step place) {
	pixels, stride := b.source.Pixels, b.source.Stride
	for index := range row {
		first := at.index(stride)
		upper, lower := pairOf(pixels[first:first+2]), pairOf(pixels[first+stride:first+stride+2])
		switch {
		case (upper|lower)&opacityBits == 0:
		case upper&lower == whitePair:
			row[index] = spread(row[index]).mix(b.tint, b.opacity).pack()
		default:
			both := upper.greens().mix(lower.greens(), at.down())
			grey := both.mix(both>>32, at.across())
			color := b.tint.times(weight(uint8(grey)))
			row[index] = spread(row[index]).mix(color, weight(uint8(grey>>16))*b.opacity/full).pack()
		}
		at = at.moved(step, 1)
	}
}

// paintRound smooths only the pixels on a disc's outline: those inside it are opaque, and those
// outside are left alone.
func (b *brush) paintRound(row []uint32, fromMiddle mathutil.Vector) {
	const blur = 1.4 // pixels of the source, over which the outline is smoothed to each side
	margin := blur * max(b.figureScale.X, b.figureScale.Y)
	start, across := b.inFigure(fromMiddle), b.inFigure(b.across)
	inverse := 1 / across.Dot(across)
	middle := -start.Dot(across) * inverse
	nearest := start.Add(across.Scale(middle))
	within := func(radius float64, low, high int) (first, end int) {
		half := math.Sqrt(max(radius*radius-nearest.Dot(nearest), 0) * inverse)
		first, end = pixelsBetween(middle+0.5-half, middle+0.5+half, low, high)
		return max(first, low), max(first, end, low)
	}
	left, right := within(1+margin, 0, len(row))
	first, end := within(max(1-margin, 0), left, right)
	b.paintTint(row[left:first], placeOf(b.middle.Add(fromMiddle)).moved(b.step, left), b.step)
	tintEvenly(row[first:end], b.tint, b.opacity)
	// The other end is read from its mirror image, which the first end has just brought into the cache.
	mirrored := func(v mathutil.Vector) mathutil.Vector { return mathutil.Vector{X: -v.X, Y: v.Y} }
	back := placeOf(mirrored(b.across))
	b.paintTint(row[end:right], placeOf(b.middle.Add(mirrored(fromMiddle))).moved(back, end), back)
}

// paintGlow works each pixel out, which is quicker than to smooth four of the source.
func (b *brush) paintGlow(row []uint32, at, step mathutil.Vector) {
	tint, opacity := b.tint, float64(b.opacity)
	for index, pixel := range row {
		if squared := at.X*at.X + at.Y*at.Y; squared < 1 {
			row[index] = spread(pixel).mix(tint, uint64(int64(glow(squared)*opacity+0.5))).pack()
		}
		at = at.Add(step)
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
	tintEvenly(row, b.tint, weight(b.colorAt(at).alpha())*b.opacity/full)
}

// colorAt mixes the four pixels of the source around a place.
func (b *brush) colorAt(at place) channels {
	upper := b.pixelsFrom(at)
	lower := upper[b.source.Stride:]
	left, right := spread(upper[0]).mix(spread(lower[0]), at.down()), spread(upper[1]).mix(spread(lower[1]), at.down())
	return left.mix(right, at.across())
}

func (b *brush) pixelsFrom(at place) []uint32 { return b.source.Pixels[at.index(b.source.Stride):] }
