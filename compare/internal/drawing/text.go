package drawing

import (
	"math"

	"missile-command/mathutil"
)

// A Style is a set of ways to write text.
type Style uint8

// The styles, with the numbers that they have in SFML.
const (
	Bold Style = 1 << iota
	Italic
	Underlined
	StrikeThrough
)

// An Alignment says which part of each line is at a text's origin.
type Alignment uint8

// The alignments.
const (
	Left Alignment = iota
	Center
	Right
)

// A Layout is where the letters of a text go, in its own units.
type Layout struct {
	Letters []Letter             // one for each letter of the string, and a last one for its end
	Lines   [][2]mathutil.Vector // the two ends of each line's baseline
	Bounds  mathutil.Rect
}

// A Letter is one letter in a layout.
type Letter struct {
	Rune rune
	Pen  mathutil.Vector // on the baseline
	Ink  mathutil.Rect   // from the pen; empty for white space
}

// Slant is how far a text's letters lean to the right, for each unit of their height.
func (f *Figure) Slant() float64 {
	if f.Style&Italic != 0 {
		return 12 * math.Pi / 180
	}
	return 0
}

// Layout sets a text as SFML does: the first baseline is one character size below the origin.
func (f *Figure) Layout() Layout {
	if f.Font == nil || f.String == "" {
		return Layout{}
	}
	size, bold := f.CharacterSize, f.Style&Bold != 0
	space := f.Font.Glyph(' ', size, bold).Advance
	gap := float64(space / 3 * (f.LetterSpacing - 1))
	lineHeight := float64(f.Font.Metrics(size).LineSpacing * f.LineSpacing)

	layout := Layout{Letters: make([]Letter, 0, len(f.String)+1)}
	pen, previous, lineStart := mathutil.Vector{Y: float64(size)}, rune(0), 0
	for _, letter := range f.String {
		if letter != '\r' {
			pen.X += f.Font.Kerning(previous, letter, size)
			previous = letter
		}
		placed := Letter{Rune: letter, Pen: pen}
		switch letter {
		case '\r', '\n':
		case ' ':
			pen.X += space + gap
		case '\t':
			pen.X += 4 * (space + gap)
		default:
			glyph := f.Font.Glyph(letter, size, bold)
			placed.Ink = glyph.Bounds
			pen.X += glyph.Advance + gap
		}
		layout.Letters = append(layout.Letters, placed)
		if letter == '\n' {
			layout.endLine(lineStart, f.Alignment)
			pen, lineStart = mathutil.Vector{Y: pen.Y + lineHeight}, len(layout.Letters)
		}
	}
	layout.Letters = append(layout.Letters, Letter{Pen: pen})
	layout.endLine(lineStart, f.Alignment)
	layout.Bounds = f.boundsOf(layout.Letters)
	return layout
}

// endLine aligns the letters from start onwards. The last of them marks the line's end.
func (l *Layout) endLine(start int, alignment Alignment) {
	line := l.Letters[start:]
	end := &line[len(line)-1].Pen
	shift := math.Round(end.X * float64(alignment) / 2)
	for i := range line {
		line[i].Pen.X -= shift
	}
	l.Lines = append(l.Lines, [2]mathutil.Vector{{X: -shift, Y: end.Y}, *end})
}

// boundsOf counts white space by where it takes the pen, and other letters by their ink.
func (f *Figure) boundsOf(letters []Letter) mathutil.Rect {
	size, slant := float64(f.CharacterSize), f.Slant()
	left, top, right, bottom := size, size, 0.0, 0.0
	for i, letter := range letters[:len(letters)-1] {
		pen, ink, next := letter.Pen, letter.Ink, letters[i+1].Pen
		switch letter.Rune {
		case '\r':
		case ' ', '\t', '\n':
			left, top, right, bottom = min(left, pen.X), min(top, pen.Y), max(right, next.X), max(bottom, next.Y)
		default:
			left = min(left, pen.X+ink.X-float64(slant*(ink.Y+ink.Height)))
			right = max(right, pen.X+ink.X+ink.Width-float64(slant*ink.Y))
			top, bottom = min(top, pen.Y+ink.Y), max(bottom, pen.Y+ink.Y+ink.Height)
		}
	}
	outline := math.Abs(math.Ceil(f.Thickness))
	return mathutil.Rect{X: left, Y: top, Width: right - left, Height: bottom - top}.Inset(-outline)
}

// Rules gives the lines under and through a text.
func (f *Figure) Rules(layout Layout) (rules []mathutil.Rect) {
	metrics := f.Font.Metrics(f.CharacterSize)
	var offsets []float64
	if f.Style&Underlined != 0 {
		offsets = append(offsets, metrics.UnderlinePosition)
	}
	if f.Style&StrikeThrough != 0 {
		offsets = append(offsets, f.Font.Glyph('x', f.CharacterSize, f.Style&Bold != 0).Bounds.Center().Y)
	}
	for _, offset := range offsets {
		for _, line := range layout.Lines {
			top := math.Round(line[0].Y + offset - metrics.UnderlineThickness/2)
			rule := mathutil.Rect{X: line[0].X, Y: top, Width: line[1].X - line[0].X}
			if rule.Height = math.Round(metrics.UnderlineThickness); rule.Width > 0 {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}
