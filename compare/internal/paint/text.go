package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font/sfnt"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// maxGlyphSide is the largest picture that is made of a letter. A larger letter is that picture, enlarged.
const maxGlyphSide = 512

type glyphKey struct {
	font    *drawing.Font
	letter  rune
	size    int
	bold    bool
	outline float64
}

// A glyphImage is a letter in white, and the area that it covers, from the pen.
type glyphImage struct {
	pixels *image.NRGBA
	area   mathutil.Rect
}

func (p *painter) text(figure *drawing.Figure) {
	layout := figure.Layout()
	p.work += len(layout.Letters) * primitiveWork
	if thickness := math.Abs(figure.Thickness); thickness > 0 && thickness < math.Inf(1) {
		p.letters(figure, layout, figure.Outline, thickness)
		p.rules(figure, layout, figure.Outline, thickness)
	}
	p.letters(figure, layout, figure.Fill, 0)
	p.rules(figure, layout, figure.Fill, 0)
}

func (p *painter) letters(figure *drawing.Figure, layout drawing.Layout, tint color.NRGBA, outline float64) {
	for _, letter := range layout.Letters {
		if letter.Ink.Width <= 0 || p.work >= maxWork {
			continue
		}
		key := glyphKey{figure.Font, letter.Rune, figure.CharacterSize, figure.Style&drawing.Bold != 0, outline}
		glyph, known := p.glyphs[key]
		if !known {
			glyph = renderGlyph(key, letter.Ink)
			p.glyphs[key] = glyph
			p.work += len(glyph.pixels.Pix) * shadedPixelWork
		}
		p.sampler = sampler{pixels: glyph.pixels, smooth: true}
		size := glyph.pixels.Rect.Size()
		texels := drawing.Corners(mathutil.Rect{Width: float64(size.X), Height: float64(size.Y)})
		var corners [4]corner
		for i, point := range drawing.Corners(glyph.area) {
			point.X -= figure.Slant() * point.Y
			corners[i] = p.corner(letter.Pen.Add(point), tint, texels[i])
		}
		p.quad(corners[0], corners[1], corners[2], corners[3])
	}
}

// rules paints the lines under and through a text.
func (p *painter) rules(figure *drawing.Figure, layout drawing.Layout, tint color.NRGBA, outline float64) {
	p.sampler = sampler{}
	at := func(point mathutil.Vector) corner { return p.corner(point, tint, mathutil.Vector{}) }
	for _, rule := range figure.Rules(layout) {
		corners := drawing.Corners(rule.Inset(-outline))
		p.quad(at(corners[0]), at(corners[1]), at(corners[2]), at(corners[3]))
	}
}

func renderGlyph(key glyphKey, ink mathutil.Rect) glyphImage {
	area := ink.Inset(-math.Ceil(key.outline) - 1)
	zoom := min(1, maxGlyphSide/max(area.Width, area.Height))
	context := gg.NewContext(int(math.Ceil(area.Width*zoom)), int(math.Ceil(area.Height*zoom)))
	context.Scale(zoom, zoom)
	context.Translate(-area.X, -area.Y)

	stroke := 2 * key.outline
	if key.bold {
		stroke++
		context.Translate(0.5, 0)
		ink = ink.Inset(0.5)
	}
	// The letter is stretched to its height in whole pixels, which is most of what hinting does.
	path, em := key.font.Path(key.letter)
	bounds := path.Bounds()
	context.Translate(0, ink.Y)
	context.Scale(float64(key.size)/em, ink.Height/max(float64(bounds.Max.Y-bounds.Min.Y), 1))
	context.Translate(0, -float64(bounds.Min.Y))
	trace(context, path)

	context.SetColor(color.White)
	context.FillPreserve()
	if stroke > 0 {
		context.SetLineWidth(stroke * zoom)
		context.Stroke()
	}
	coverage := context.AsMask()
	pixels := image.NewNRGBA(coverage.Rect)
	for i, alpha := range coverage.Pix {
		copy(pixels.Pix[4*i:], []uint8{255, 255, 255, alpha})
	}
	return glyphImage{pixels: pixels, area: area}
}

func trace(context *gg.Context, path sfnt.Segments) {
	for _, segment := range path {
		x := func(i int) float64 { return float64(segment.Args[i].X) }
		y := func(i int) float64 { return float64(segment.Args[i].Y) }
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			context.MoveTo(x(0), y(0))
		case sfnt.SegmentOpLineTo:
			context.LineTo(x(0), y(0))
		case sfnt.SegmentOpQuadTo:
			context.QuadraticTo(x(0), y(0), x(1), y(1))
		case sfnt.SegmentOpCubeTo:
			context.CubicTo(x(0), y(0), x(1), y(1), x(2), y(2))
		}
	}
}
