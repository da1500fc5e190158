package film

import (
	"image/color"
	"math"
	"strings"

	"golang.org/x/image/font/sfnt"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

type glyph struct {
	font   *drawing.Font
	letter rune
	size   int
}

func (p *packer) text(drawn *drawing.Figure) (parts []part) {
	layout := drawn.Layout()
	if drawn.Thickness != 0 {
		parts = p.letters(drawn, layout, drawn.Outline, rounded(2*math.Abs(drawn.Thickness), 100))
	}
	return append(parts, p.letters(drawn, layout, drawn.Fill, 0)...)
}

func (p *packer) letters(drawn *drawing.Figure, layout drawing.Layout, paint color.NRGBA, spread float64) (all []part) {
	boldness := 0.0
	if drawn.Style&drawing.Bold != 0 {
		boldness = 1
	}
	for _, letter := range layout.Letters {
		if letter.Ink.Width > 0 && !p.isFull() {
			place := []float64{rounded(letter.Pen.X, 10), rounded(letter.Pen.Y, 10), rounded(drawn.Slant(), 100)}
			path := p.outline(glyph{drawn.Font, letter.Rune, drawn.CharacterSize})
			all = append(all, part{Path: path, Color: css(paint), Place: place, Spread: spread + boldness})
		}
	}
	for _, rule := range drawn.Rules(layout) {
		corners := drawing.Corners(rule)
		all = append(all, part{Path: p.Paths.add(polygon(corners[:])), Color: css(paint), Spread: spread})
	}
	return all
}

// outline returns the index of a letter's path, in pixels from the pen.
func (p *packer) outline(key glyph) int {
	if index, isKnown := p.glyphs[key]; isKnown {
		return index
	}
	commands := map[sfnt.SegmentOp]string{
		sfnt.SegmentOpMoveTo: "M", sfnt.SegmentOpLineTo: "L", sfnt.SegmentOpQuadTo: "Q", sfnt.SegmentOpCubeTo: "C",
	}
	segments, em := key.font.Path(key.letter)
	var path strings.Builder
	for _, segment := range segments {
		path.WriteString(commands[segment.Op])
		for _, point := range segment.Args[:max(int(segment.Op), 1)] { // an operation's number is that of its points
			units := mathutil.Vector{X: float64(point.X), Y: float64(point.Y)}
			path.WriteString(coordinates(units.Scale(float64(key.size) / em)))
		}
	}
	p.glyphs[key] = p.Paths.add(path.String())
	return p.glyphs[key]
}
