package render

import (
	"image"
	"log"
	"math"
	"math/bits"

	"missile-command/internal/raster"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The sizes in pixels at which figures are rasterised. Those with no sharp
// edge can be stretched freely, and need only one size.
const (
	largestSprite = 512
	smoothSprite  = 128
	solidSprite   = 4
)

func (p *painter) paintShape(shape scene.Shape, view scene.View) {
	center, size := view.Apply(shape.Center), shape.Size.Scale(view.Zoom)
	if !(size.X > 0 && size.Y > 0) || uint8(shape.Color) == 0 {
		return
	}
	pixels, fringe := spriteSize(shape.Figure, size)
	source := p.figureSprite(shape.Figure, pixels)
	// The sprite's soft fringe lies outside the shape's own size.
	source.Min, source.Max = source.Min.Sub(fringe), source.Max.Add(fringe)
	size.X *= float64(source.Dx()) / float64(pixels.X)
	size.Y *= float64(source.Dy()) / float64(pixels.Y)
	if fringe == (image.Point{}) && shape.Rotation == 0 {
		center, size = onWholePixels(center, size)
	}
	p.backend.add(raster.Stamp{
		Source: source, Center: center, Size: size,
		Rotation: shape.Rotation, Color: shape.Color, Ink: raster.InkOf(shape.Figure),
	})
}

// spriteSize returns the size at which to rasterise a figure that will cover
// size pixels, and the width of the fringe that smooths its edges.
func spriteSize(figure scene.Figure, size mathutil.Vector) (pixels, fringe image.Point) {
	switch figure {
	case scene.Box:
		return image.Pt(solidSprite, solidSprite), image.Point{}
	case scene.Fade:
		return image.Pt(solidSprite, 2*smoothSprite), image.Point{}
	case scene.Glow:
		return image.Pt(smoothSprite, smoothSprite), image.Pt(1, 1)
	case scene.Bar:
		return image.Pt(solidSprite, sizeClass(size.Y)), image.Pt(0, 1)
	case scene.Trail:
		return image.Pt(smoothSprite, sizeClass(size.Y)), image.Pt(0, 1)
	default:
		return image.Pt(sizeClass(size.X), sizeClass(size.Y)), image.Pt(1, 1)
	}
}

// sizeClass rounds a length up to one of four sizes in each doubling, so that
// a growing shape needs few sprites and none is shrunk enough to look rough.
func sizeClass(length float64) int {
	const keptBits, slack = 3, 0.01
	pixels := max(int(math.Ceil(min(length, largestSprite)-slack)), 1)
	step := 1 << max(bits.Len(uint(pixels))-keptBits, 0)
	return (pixels + step - 1) / step * step
}

// onWholePixels keeps the edges of boxes crisp, and thin ones from vanishing.
func onWholePixels(center, size mathutil.Vector) (newCenter, newSize mathutil.Vector) {
	left, top := nearestPixel(center.X-size.X/2), nearestPixel(center.Y-size.Y/2)
	right, bottom := nearestPixel(center.X+size.X/2), nearestPixel(center.Y+size.Y/2)
	area := mathutil.Rect{X: left, Y: top, Width: max(right-left, 1), Height: max(bottom-top, 1)}
	return area.Center(), mathutil.Vector{X: area.Width, Y: area.Height}
}

// nearestPixel rounds a half up, even if arithmetic has left it a little short.
// So an edge is in the same place on the layer as on the screen.
func nearestPixel(place float64) float64 {
	const slack = 1e-6
	return math.Floor(place + 0.5 + slack)
}

// figureSprite returns the place in the atlas of the figure, without its border.
func (p *painter) figureSprite(figure scene.Figure, pixels image.Point) image.Rectangle {
	key := figureKey{figure, pixels}
	place, ok := p.atlas.figures[key]
	if !ok {
		drawn, err := raster.Sprite(figure, pixels)
		if err != nil {
			p.complain(figure, err)
			drawn, _ = raster.Sprite(scene.Box, pixels)
		}
		place = p.atlas.add(drawn).Inset(raster.Border)
		p.atlas.figures[key] = place
	}
	return place
}

// complain tells the author of a bad path what is wrong with it, once.
func (p *painter) complain(figure scene.Figure, err error) {
	if !p.faulty[figure] {
		p.faulty[figure] = true
		log.Printf("%v; it is drawn as a box", err)
	}
}
