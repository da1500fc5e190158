// Package raster turns a scene.Figure into pixels, and paints such sprites
// where there is no graphics card to do it.
package raster

import (
	"image"
	"math"

	"missile-command/scene"
)

// Border is how many pixels a sprite has around its figure. The inner one lets
// an edge fade out, and the outer keeps neighbours in an atlas apart.
const Border = 2

// Sprite returns figure in white, ready to be tinted, at the given size in
// pixels and with a [Border] on every side. It fails only if the figure is a
// malformed path.
func Sprite(figure scene.Figure, size image.Point) (*image.NRGBA, error) {
	width, height := float64(size.X), float64(size.Y)
	switch figure {
	case scene.Box:
		return cover(size, func(_, _ float64) float64 { return 1 }), nil
	case scene.Bar:
		return cover(size, func(_, y float64) float64 { return (1-math.Abs(y))*height/2 + 0.5 }), nil
	case scene.Fade:
		return cover(size, func(_, y float64) float64 { return math.Pow(max(y+1, 0)/2, 1.7) }), nil
	case scene.Disc:
		return cover(size, func(x, y float64) float64 { return (1-math.Hypot(x, y))*min(width, height)/2 + 0.5 }), nil
	case scene.Glow:
		return cover(size, func(x, y float64) float64 { return glow(min(x*x+y*y, 1)) }), nil
	case scene.Trail:
		return cover(size, trail), nil
	default:
		return fillPath(string(figure), size)
	}
}

// glow returns the coverage at a squared distance from the middle, from 0 to 1.
func glow(squared float64) float64 { return (1 - squared) * (1 - squared) / (1 + 4*squared) }

func trail(x, y float64) float64 {
	along := min(max(x+1, 0)/2, 1)
	if math.Abs(y) >= along {
		return 0 // the window draws only this wedge
	}
	return along * min(2*(1-math.Abs(y)/along), 1)
}

// cover builds a sprite from a function that gives the coverage at each point,
// where the figure spans -1 to 1 on both axes.
func cover(size image.Point, coverage func(x, y float64) float64) *image.NRGBA {
	mask := newMask(size)
	for row := range mask.Rect.Dy() {
		y := 2*(float64(row-Border)+0.5)/float64(size.Y) - 1
		for column := range mask.Rect.Dx() {
			x := 2*(float64(column-Border)+0.5)/float64(size.X) - 1
			mask.Pix[mask.PixOffset(column, row)] = uint8(math.Round(255 * min(max(coverage(x, y), 0), 1)))
		}
	}
	return White(mask)
}

// White returns a sprite with the opacity of mask. Even its invisible pixels
// are white, or smoothing would darken the edges.
func White(mask *image.Alpha) *image.NRGBA {
	sprite := image.NewNRGBA(mask.Rect)
	for index, alpha := range mask.Pix {
		copy(sprite.Pix[4*index:], []uint8{math.MaxUint8, math.MaxUint8, math.MaxUint8, alpha})
	}
	return sprite
}

func newMask(size image.Point) *image.Alpha {
	return image.NewAlpha(image.Rect(0, 0, size.X+2*Border, size.Y+2*Border))
}
