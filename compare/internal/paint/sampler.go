package paint

import (
	"image"
	"image/color"
	"math"
)

// A sampler reads a texture. Beyond its edge it repeats either the whole picture or the last pixel.
type sampler struct {
	pixels           *image.NRGBA
	smooth, repeated bool
}

func (s sampler) at(u, v float64) color.NRGBA {
	if !s.smooth {
		x, _ := split(u)
		y, _ := split(v)
		return s.texel(x, y)
	}
	x, across := split(u - 0.5)
	y, down := split(v - 0.5)
	upper := lerp(s.texel(x, y), s.texel(x+1, y), across)
	lower := lerp(s.texel(x, y+1), s.texel(x+1, y+1), across)
	return lerp(upper, lower, down)
}

func (s sampler) texel(x, y int) color.NRGBA {
	return s.pixels.NRGBAAt(s.wrap(x, s.pixels.Rect.Dx()), s.wrap(y, s.pixels.Rect.Dy()))
}

func (s sampler) wrap(index, count int) int {
	if s.repeated && count > 0 {
		return (index%count + count) % count
	}
	return min(max(index, 0), count-1)
}

// split gives the whole part of a coordinate, and the rest in 256ths.
func split(coordinate float64) (whole, part int) {
	if !(math.Abs(coordinate) < 1<<22) {
		return 0, 0
	}
	fixed := int(math.Floor(coordinate*256 + 0.5))
	return fixed >> 8, fixed & 255
}

func lerp(from, to color.NRGBA, part int) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(256-part) + int(b)*part + 128) >> 8) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}
