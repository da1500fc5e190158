package raster

import (
	"math"

	"missile-command/mathutil"
)

// place is a point in a source, or a step between two. It is kept in whole
// numbers, whose lower bits are the fraction of a pixel.
type place struct{ x, y int64 }

const (
	fractionBits = 32
	wholePixel   = 1 << fractionBits
)

func placeOf(point mathutil.Vector) place {
	return place{int64(math.RoundToEven(point.X * wholePixel)), int64(math.RoundToEven(point.Y * wholePixel))}
}

func (p place) moved(step place, times int) place {
	return place{p.x + step.x*int64(times), p.y + step.y*int64(times)}
}

// pixel returns the top left one of the four pixels around the place.
func (p place) pixel() (column, row int) { return int(p.x >> fractionBits), int(p.y >> fractionBits) }

func (p place) index(stride int) int {
	column, row := p.pixel()
	return row*stride + column
}

// across and down return the weight of the pixels to the right, and of those below.
func (p place) across() uint64 { return uint64(p.x) % wholePixel / (wholePixel / full) }

func (p place) down() uint64 { return uint64(p.y) % wholePixel / (wholePixel / full) }

// isPixelForPixel reports whether a row from at, in such steps, meets each pixel of the source in its middle.
func isPixelForPixel(at, step place) bool {
	return step == place{x: wholePixel} && at.across() == 0 && at.down() == 0
}
