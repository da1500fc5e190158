package render

import (
	"image"
	"math"

	"missile-command/internal/raster"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// glyph is a letter in the atlas. Text is put together from glyphs, so a
// changing score makes no new texture.
type glyph struct {
	source  image.Rectangle
	offset  image.Point
	advance int
}

type glyphKey struct {
	font   fontKey
	letter rune
}

// line is the style of a text, in whole pixels.
type line struct {
	font    fontKey
	spacing int
	squeeze float64 // the share by which the letters move closer
}

func (p *painter) paintText(text scene.Text, view scene.View) {
	style, width := p.fit(text, view.Zoom)
	if style.font.pixels < 1 {
		return
	}
	anchor := view.Apply(text.Position)
	pen := image.Pt(int(nearestPixel(anchor.X)), int(nearestPixel(anchor.Y)))
	switch text.Align {
	case scene.Centered:
		pen.X -= width / 2
	case scene.Right:
		pen.X -= width
	}
	left, advanced := pen.X, 0
	for _, letter := range text.Content {
		glyph := p.glyph(style.font, letter)
		if corner, source := pen.Add(glyph.offset), glyph.source; !source.Empty() {
			size := mathutil.Vector{X: float64(source.Dx()), Y: float64(source.Dy())}
			center := mathutil.Vector{X: float64(corner.X), Y: float64(corner.Y)}.Add(size.Scale(0.5))
			p.backend.add(raster.Stamp{Source: source, Center: center, Size: size, Color: text.Color})
		}
		advanced += glyph.advance + style.spacing
		pen.X = left + advanced - int(math.Round(style.squeeze*float64(advanced)))
	}
}

// fit returns the largest style, up to the text's own, in which the letters
// are no wider than allowed, and their width in it. A text that is too wide only because
// its letters are rounded to whole pixels keeps its size, like the other lines of its paragraph.
func (p *painter) fit(text scene.Text, zoom float64) (line, int) {
	pixels := int(math.Round(min(text.Size*zoom, largestSprite)))
	for limit := text.MaxWidth * zoom; pixels >= 1; {
		spacing := int(math.Round(text.Spacing / text.Size * float64(pixels)))
		style := line{font: fontKey{text.Face, pixels}, spacing: spacing}
		width := -style.spacing
		for _, letter := range text.Content {
			width += p.glyph(style.font, letter).advance + style.spacing
		}
		if limit <= 0 || float64(width) <= limit {
			return style, width
		}
		if ui.Width(text.Within(0)) <= text.MaxWidth {
			style.squeeze = 1 - limit/float64(width)
			return style, int(limit)
		}
		pixels = min(pixels-1, int(math.Ceil(float64(pixels)*limit/float64(width))))
	}
	return line{}, 0
}

func (p *painter) glyph(font fontKey, letter rune) glyph {
	key := glyphKey{font, letter}
	found, ok := p.atlas.glyphs[key]
	if !ok {
		form := p.fonts.draw(font, letter)
		found = glyph{offset: form.offset, advance: form.advance}
		if form.mask != nil {
			found.source = p.atlas.add(raster.White(form.mask))
		}
		p.atlas.glyphs[key] = found
	}
	return found
}
