package paint

import (
	"image/color"

	"missile-command/compare/internal/drawing"
)

// blend mixes a colour into a pixel.
func blend(mode drawing.Blend, source color.NRGBA, pixel *[4]uint8) {
	alpha, below := int(source.A), int(pixel[3])
	if mode == drawing.BlendAlpha() {
		over := func(source, pixel uint8) uint8 {
			return uint8((int(source)*alpha + int(pixel)*(255-alpha) + 127) / 255)
		}
		*pixel = [4]uint8{
			over(source.R, pixel[0]), over(source.G, pixel[1]), over(source.B, pixel[2]), over(255, pixel[3]),
		}
		return
	}
	for i, value := range [3]uint8{source.R, source.G, source.B} {
		pixel[i] = channel{int(value), int(pixel[i]), alpha, below}.mix(mode.Color)
	}
	pixel[3] = channel{alpha, below, alpha, below}.mix(mode.Alpha)
}

// A channel is the red, green, blue or alpha of both sides of a blend, from 0 to 255.
type channel struct {
	source, destination           int
	sourceAlpha, destinationAlpha int
}

func (c channel) mix(mix drawing.Mix) uint8 {
	source, destination := c.source*c.weight(mix.Source), c.destination*c.weight(mix.Destination)
	sum := source + destination
	switch mix.Equation {
	case drawing.Subtract:
		sum = source - destination
	case drawing.ReverseSubtract:
		sum = destination - source
	case drawing.Min:
		return uint8(min(c.source, c.destination))
	case drawing.Max:
		return uint8(max(c.source, c.destination))
	}
	return uint8(min(max((sum+127)/255, 0), 255))
}

func (c channel) weight(factor drawing.Factor) int {
	switch factor {
	case drawing.One:
		return 255
	case drawing.SourceColor:
		return c.source
	case drawing.DestinationColor:
		return c.destination
	case drawing.SourceAlpha:
		return c.sourceAlpha
	case drawing.DestinationAlpha:
		return c.destinationAlpha
	case drawing.OneMinusSourceColor:
		return 255 - c.source
	case drawing.OneMinusDestinationColor:
		return 255 - c.destination
	case drawing.OneMinusSourceAlpha:
		return 255 - c.sourceAlpha
	case drawing.OneMinusDestinationAlpha:
		return 255 - c.destinationAlpha
	default:
		return 0
	}
}
