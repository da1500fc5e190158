package paint

import (
	"image"
	"image/color"
	"math"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// What a step costs, in the units of maxWork.
const (
	shadedPixelWork = 8
	rowWork         = 8
	primitiveWork   = 100
)

// A canvas paints the pixels whose centres a primitive covers, with no smoothing of edges, as OpenGL does. The
// libraries for vector graphics do not fit here: they cannot vary a colour or a texture across a triangle.
type canvas struct {
	pixels  *image.NRGBA
	clip    image.Rectangle
	blend   drawing.Blend
	sampler sampler
	work    int
}

// A corner is a place in pixels, with the colour and the place in the texture that belong there.
type corner struct {
	x, y       float64
	r, g, b, a float64
	u, v       float64
}

func newCorner(place mathutil.Vector, tint color.NRGBA, texel mathutil.Vector) corner {
	// A graphics card keeps a place to a 256th of a pixel, which hides the rounding errors of transforms.
	snap := func(value float64) float64 { return math.Round(value*256) / 256 }
	return corner{
		x: snap(place.X), y: snap(place.Y), u: texel.X, v: texel.Y,
		r: float64(tint.R), g: float64(tint.G), b: float64(tint.B), a: float64(tint.A),
	}
}

func (c corner) finite() bool {
	return math.Abs(c.x)+math.Abs(c.y) < math.Inf(1)
}

func (c corner) tint() color.NRGBA {
	return color.NRGBA{R: uint8(c.r + 0.5), G: uint8(c.g + 0.5), B: uint8(c.b + 0.5), A: uint8(c.a + 0.5)}
}

func (c corner) towards(to corner, part float64) corner {
	mix := func(from, to float64) float64 { return from + float64((to-from)*part) }
	return corner{
		x: mix(c.x, to.x), y: mix(c.y, to.y), u: mix(c.u, to.u), v: mix(c.v, to.v),
		r: mix(c.r, to.r), g: mix(c.g, to.g), b: mix(c.b, to.b), a: mix(c.a, to.a),
	}
}

// centers gives the pixels from least up to most whose centres are from "from" up to "to".
func centers(from, to float64, least, most int) (first, end int) {
	limit := func(value float64) int { return int(min(max(math.Ceil(value-0.5), float64(least)), float64(most))) }
	return limit(from), limit(to)
}

func (c *canvas) clear(fill color.NRGBA) {
	c.blend = drawing.BlendNone()
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		c.plainRow(y, c.clip.Min.X, c.clip.Max.X, fill)
	}
}

func (c *canvas) point(at corner) {
	c.work += shadedPixelWork
	// OpenGL's y goes upwards, so what is between two rows belongs to the upper one.
	x, y := math.Floor(at.x), math.Ceil(at.y)-1
	if x >= float64(c.clip.Min.X) && x < float64(c.clip.Max.X) &&
		y >= float64(c.clip.Min.Y) && y < float64(c.clip.Max.Y) {
		c.shade(int(x), int(y), at)
	}
}

func (c *canvas) line(from, to corner) {
	if !from.finite() || !to.finite() {
		return
	}
	start, stop, least, most := from.x, to.x, c.clip.Min.X, c.clip.Max.X
	if math.Abs(to.y-from.y) > math.Abs(to.x-from.x) {
		start, stop, least, most = from.y, to.y, c.clip.Min.Y, c.clip.Max.Y
	}
	first, end := centers(min(start, stop), max(start, stop), least, most)
	for step := first; step < end; step++ {
		c.point(from.towards(to, (float64(step)+0.5-start)/(stop-start)))
	}
}

func (c *canvas) quad(first, second, third, fourth corner) {
	c.triangle(first, second, third)
	c.triangle(first, third, fourth)
}

// triangle follows every edge from its top, so that two triangles that share one neither overlap nor leave a gap.
func (c *canvas) triangle(top, middle, bottom corner) {
	c.work += primitiveWork
	if c.work >= maxWork || !top.finite() || !middle.finite() || !bottom.finite() {
		return
	}
	if middle.y < top.y {
		top, middle = middle, top
	}
	if bottom.y < middle.y {
		middle, bottom = bottom, middle
	}
	if middle.y < top.y {
		top, middle = middle, top
	}
	c.between(top, bottom, top, middle)
	c.between(top, bottom, middle, bottom)
}

// between fills the rows that the short edge crosses, as far as the long one.
func (c *canvas) between(longTop, longBottom, top, bottom corner) {
	// A row whose centre is on a level edge belongs to the triangle above it.
	const nudge = 1.0 / 1024
	first, end := centers(top.y+nudge, bottom.y+nudge, c.clip.Min.Y, c.clip.Max.Y)
	for y := first; y < end; y++ {
		center := float64(y) + 0.5
		left := longTop.towards(longBottom, (center-longTop.y)/(longBottom.y-longTop.y))
		right := top.towards(bottom, (center-top.y)/(bottom.y-top.y))
		if right.x < left.x {
			left, right = right, left
		}
		c.row(y, left, right)
	}
}

func (c *canvas) row(y int, left, right corner) {
	c.work += rowWork
	first, end := centers(left.x, right.x, c.clip.Min.X, c.clip.Max.X)
	if c.sampler.pixels == nil && left.tint() == right.tint() {
		c.plainRow(y, first, end, left.tint())
		return
	}
	for x := first; x < end; x++ {
		c.work += shadedPixelWork
		c.shade(x, y, left.towards(right, (float64(x)+0.5-left.x)/(right.x-left.x)))
	}
}

func (c *canvas) plainRow(y, first, end int, fill color.NRGBA) {
	if first >= end {
		return
	}
	row := c.pixels.Pix[c.pixels.PixOffset(first, y):c.pixels.PixOffset(end, y)]
	if c.blend == drawing.BlendNone() || c.blend == drawing.BlendAlpha() && fill.A == 255 {
		c.work += end - first
		for done := copy(row, []uint8{fill.R, fill.G, fill.B, fill.A}); done < len(row); {
			done += copy(row[done:], row[:done])
		}
		return
	}
	c.work += (end - first) * shadedPixelWork / 2
	for ; len(row) > 0; row = row[4:] {
		blend(c.blend, fill, (*[4]uint8)(row))
	}
}

func (c *canvas) shade(x, y int, at corner) {
	source := at.tint()
	if c.sampler.pixels != nil {
		source = drawing.Tint(source, c.sampler.at(at.u, at.v))
	}
	blend(c.blend, source, (*[4]uint8)(c.pixels.Pix[c.pixels.PixOffset(x, y):]))
}
