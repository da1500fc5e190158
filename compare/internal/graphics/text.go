package graphics

import (
	"bytes"
	"math"
	"slices"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

func (d *Device) loadFont(r request) {
	data, _, found := d.asset(r, Font)
	if !found {
		r.answer(0)
		return
	}
	key := assetKey{kind: Font, content: d.library.digest(data)}
	if _, known := d.fontIDs[key]; !known {
		font := share(d.library, key, len(data), func() *drawing.Font { return parseFont(data) })
		if font == nil {
			r.answer(0)
			return
		}
		d.memory.spend(figureBytes + len(data))
		d.fontIDs[key] = d.newID()
		d.fonts[d.fontIDs[key]] = font
	}
	r.answer(d.fontIDs[key])
}

// parseFont gives nil for what is no font. SFML reads more kinds of font than we do, and is less strict. The Go font
// stands in for those, so that the game goes on as it would.
func parseFont(data []byte) *drawing.Font {
	font, err := drawing.ParseFont(bytes.Clone(data))
	signatures := []string{
		"\x00\x01\x00\x00", "OTTO", "true", "ttcf", "wOFF", "STARTFONT", "\x01fcp", "%!PS", "\x80\x01",
	}
	begins := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	if err != nil && slices.ContainsFunc(signatures, begins) {
		font, _ = drawing.ParseFont(goregular.TTF)
	}
	return font
}

func characterSize(size uint32) int {
	if size > maxCharacterSize {
		panic(errCharacterSize)
	}
	return int(size)
}

func (d *Device) fontFamily(r request) {
	if font := d.fonts[r.int(0)]; font != nil {
		r.answerBytes(1, []byte(font.Family), true)
	} else {
		r.answer(-1)
	}
}

func (d *Device) measureFont(r request) {
	if font := d.fonts[r.int(0)]; font != nil {
		m := font.Metrics(characterSize(r.uint(1)))
		r.record(2, 5).setFloats(m.LineSpacing, m.Ascent, m.Descent, m.UnderlinePosition, m.UnderlineThickness)
	}
}

func (d *Device) measureGlyph(r request) {
	if font := d.fonts[r.int(0)]; font != nil {
		glyph := font.Glyph(r.int(3), characterSize(r.uint(1)), r.bool(2))
		result, ink := r.record(4, 6), glyph.Bounds
		result.setFloats(0, glyph.Advance, ink.X, ink.Y, ink.Width, ink.Height)
		if glyph.Exists {
			result.setInts(1)
		}
	}
}

func (d *Device) kerning(r request) {
	kerning := 0.0
	if font := d.fonts[r.int(0)]; font != nil {
		kerning = font.Kerning(r.int(2), r.int(3), characterSize(r.uint(1)))
	}
	r.stack[0] = uint64(math.Float32bits(float32(kerning)))
}

// text reads a host::TextLook, and the letters and their count that follow it.
func (r request) text(argument int) (look, letters fields) {
	if r.uint(argument+2) > maxLetters {
		panic(errLetters)
	}
	return r.record(argument, textFields), r.array(argument+1, 1)
}

// textFigure describes a text, all but its bounds.
func (d *Device) textFigure(look, letters fields) drawing.Figure {
	runes := make([]rune, letters.count())
	for i := range runes {
		runes[i] = letters.int(i)
	}
	return drawing.Figure{
		String: string(runes), Font: d.fonts[look.int(0)],
		Fill: look.color(1), Outline: look.color(2), Thickness: look.float(3),
		CharacterSize: characterSize(look.uint(4)), Style: drawing.Style(look.uint(5)),
		LetterSpacing: look.float(6), LineSpacing: look.float(7),
		Alignment: drawing.Alignment(min(look.uint(8), uint32(drawing.Right))),
	}
}

func (d *Device) measureText(r request) {
	figure := d.textFigure(r.text(0))
	r.record(3, 4).setBounds(figure.Layout().Bounds)
}

func (d *Device) findLetter(r request) {
	figure := d.textFigure(r.text(0))
	var place mathutil.Rect
	if letters := figure.Layout().Letters; len(letters) > 0 {
		index := min(r.uint(3), uint32(len(letters)-1))
		place.X, place.Y = letters[index].Pen.X, letters[index].Pen.Y-float64(figure.CharacterSize)
		if index > 0 { // SFML gives the place before the letter's own kerning.
			place.X -= figure.Font.Kerning(letters[index-1].Rune, letters[index].Rune, figure.CharacterSize)
		}
	}
	r.record(4, 4).setBounds(place)
}

func (d *Device) drawText(r request) {
	at, recorded := d.placement(r)
	if !recorded {
		return
	}
	look, letters := r.text(1)
	// A font's id differs from run to run, so the key has the font itself.
	key := d.keyOf(at, drawing.Text, look[4:], letters)
	key.font = d.fonts[look.int(0)]
	d.place(at, d.figure(key, len(letters), func() drawing.Figure {
		figure := d.textFigure(look, letters)
		figure.Bounds = figure.Layout().Bounds
		return figure
	}))
}
