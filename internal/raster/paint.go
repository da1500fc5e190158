package raster

import (
	"image"
	"math"
	"sync"

	"missile-command/mathutil"
)

// A picture is painted in bands of this many rows, which the cores share out.
const bandRows = 64

// Paint draws stamps from source in order, as a graphics card does: smoothed,
// and at any fraction of a pixel. It leaves the opacity of b undefined.
func (b *Bitmap) Paint(source *Bitmap, stamps []Stamp) { b.PaintOver(nil, source, stamps) }

// PaintOver first covers b with background, unless that is nil. Doing both to
// one band at a time keeps the band in the processor's cache.
func (b *Bitmap) PaintOver(background, source *Bitmap, stamps []Stamp) {
	var bands sync.WaitGroup
	for top := b.Rect.Min.Y; top < b.Rect.Max.Y; top += bandRows {
		band := image.Rect(b.Rect.Min.X, top, b.Rect.Max.X, top+bandRows).Intersect(b.Rect)
		bands.Go(func() {
			if background != nil {
				b.cover(band, background)
			}
			for index := range stamps {
				if stamp := &stamps[index]; stamp.mayReach(band) {
					b.paintStamp(band, source, stamp)
				}
			}
		})
	}
	bands.Wait()
}

// mayReach is a quick test, which is also false if a number is not a number.
func (s *Stamp) mayReach(band image.Rectangle) bool {
	reach := math.Abs(s.Size.Y) / 2
	if s.Rotation != 0 {
		reach += math.Abs(s.Size.X) / 2
	}
	return s.Center.Y+reach > float64(band.Min.Y) && s.Center.Y-reach < float64(band.Max.Y)
}

// paintStamp draws the pixels of band whose middles are inside the stamp's outline.
func (b *Bitmap) paintStamp(band image.Rectangle, source *Bitmap, stamp *Stamp) {
	edges, top, bottom := edgesOf(stamp, make([]edge, 0, MostCorners))
	brush := newBrush(source, stamp)
	for y, end := pixelsBetween(top, bottom, band.Min.Y, band.Max.Y); y < end; y++ {
		middle := float64(y) + 0.5
		from, to := crossing(edges, middle)
		if left, right := pixelsBetween(from, to, band.Min.X, band.Max.X); left < right {
			brush.paint(b.row(y, left, right), mathutil.Vector{X: float64(left) + 0.5, Y: middle})
		}
	}
}

// edge is a side of an outline, from its top down.
type edge struct {
	top, bottom float64
	x, slope    float64
}

// edgesOf appends the sides of the stamp's outline, and returns the heights that they span.
func edgesOf(stamp *Stamp, edges []edge) (all []edge, top, bottom float64) {
	corners := stamp.AppendOutline(make([]Corner, 0, MostCorners))
	top, bottom = math.Inf(1), math.Inf(-1)
	for index, corner := range corners {
		upper, lower := corner.At, corners[(index+1)%len(corners)].At
		if lower.Y < upper.Y {
			upper, lower = lower, upper
		}
		if upper.Y < lower.Y {
			edges = append(edges, edge{upper.Y, lower.Y, upper.X, (lower.X - upper.X) / (lower.Y - upper.Y)})
			top, bottom = min(top, upper.Y), max(bottom, lower.Y)
		}
	}
	return edges, top, bottom
}

// crossing returns where the line at height y enters and leaves a convex outline.
func crossing(edges []edge, y float64) (from, to float64) {
	for _, side := range edges {
		if side.top <= y && y < side.bottom {
			from, to = to, side.x+(y-side.top)*side.slope
		}
	}
	if to < from {
		return to, from
	}
	return from, to
}

// pixelsBetween returns the pixels from low up to high whose middles lie between from and to.
func pixelsBetween(from, to float64, low, high int) (first, end int) {
	if !(from < float64(high) && to > float64(low)) {
		return 0, 0
	}
	if from > float64(low) {
		low = int(math.Ceil(from - 0.5))
	}
	if to < float64(high) {
		high = int(math.Ceil(to - 0.5))
	}
	return low, high
}
