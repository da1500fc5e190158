package drawing

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"missile-command/mathutil"
)

// A Font measures letters in whole pixels, as SFML does. It is safe for concurrent use.
type Font struct {
	Family string

	face    *sfnt.Font
	em      fixed.Int26_6 // asking for this size gives numbers in the font's own units
	metrics font.Metrics
	kerned  bool

	mutex  sync.Mutex
	buffer sfnt.Buffer
	glyphs map[sfnt.GlyphIndex]design
}

// A design is a glyph's measures, in the font's own units.
type design struct {
	advance fixed.Int26_6
	bounds  fixed.Rectangle26_6
}

// A Glyph is a letter's measures, in pixels from the pen's place on the baseline.
type Glyph struct {
	Exists  bool // if not, the rest describes the font's sign for a missing letter
	Advance float64
	Bounds  mathutil.Rect
}

// FontMetrics are a font's measures at one size, in pixels.
type FontMetrics struct {
	LineSpacing, Ascent, Descent          float64
	UnderlinePosition, UnderlineThickness float64
}

// ParseFont reads a TrueType or OpenType font, or the first of a collection. It keeps the data.
func ParseFont(data []byte) (*Font, error) {
	if len(data) == 0 { // on which sfnt panics
		return nil, errors.New("reading a font: the file is empty")
	}
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, fmt.Errorf("reading a font: %w", err)
	}
	face, err := collection.Font(0)
	if err != nil {
		return nil, fmt.Errorf("reading a font: %w", err)
	}
	f := &Font{face: face, em: fixed.Int26_6(face.UnitsPerEm()), glyphs: map[sfnt.GlyphIndex]design{}}
	if f.metrics, err = face.Metrics(&f.buffer, f.em, font.HintingNone); err != nil {
		return nil, fmt.Errorf("reading a font's metrics: %w", err)
	}
	f.Family, _ = face.Name(&f.buffer, sfnt.NameIDFamily) // A font works without a name.
	f.kerned = table(data, "kern") != nil                 // SFML does not read the newer table of kerning.
	f.metrics = preferredMetrics(f.metrics, table(data, "OS/2"))
	return f, nil
}

// table gives a font's data from the start of one of its tables, or nil. The package sfnt keeps the tables to itself.
func table(data []byte, tag string) []byte {
	const header, entry = 12, 16
	from := func(offset []byte) []byte {
		return data[min(uint64(binary.BigEndian.Uint32(offset)), uint64(len(data))):]
	}
	directory := data
	if bytes.HasPrefix(data, []byte("ttcf")) && len(data) >= header+4 {
		directory = from(data[header:])
	}
	if len(directory) < header {
		return nil
	}
	end := min(header+entry*int(binary.BigEndian.Uint16(directory[4:])), len(directory))
	for record := range slices.Chunk(directory[header:end], entry) {
		if len(record) == entry && string(record[:4]) == tag {
			return from(record[8:])
		}
	}
	return nil
}

// preferredMetrics gives the typographic metrics of the table OS/2, if the font asks for them or has no others.
func preferredMetrics(usual font.Metrics, os2 []byte) font.Metrics {
	const selection, ascender, descender, lineGap, useTypographic = 62, 68, 70, 72, 1 << 7
	if len(os2) < lineGap+2 {
		return usual
	}
	field := func(at int) fixed.Int26_6 { return fixed.Int26_6(int16(binary.BigEndian.Uint16(os2[at:]))) }
	if field(selection)&useTypographic == 0 && (usual.Ascent != 0 || usual.Descent != 0) {
		return usual
	}
	ascent, descent := field(ascender), -field(descender)
	return font.Metrics{Ascent: ascent, Descent: descent, Height: ascent + descent + field(lineGap)}
}

// Metrics gives the font's measures at a character size.
func (f *Font) Metrics(size int) FontMetrics {
	metrics := FontMetrics{
		LineSpacing: math.Round(f.pixels(f.metrics.Height, size)),
		Ascent:      math.Ceil(f.pixels(f.metrics.Ascent, size)),
		Descent:     math.Ceil(f.pixels(f.metrics.Descent, size)),
	}
	if post := f.face.PostTable(); post != nil {
		thickness := fixed.Int26_6(post.UnderlineThickness)
		metrics.UnderlinePosition = f.pixels(thickness/2-fixed.Int26_6(post.UnderlinePosition), size)
		metrics.UnderlineThickness = f.pixels(thickness, size)
	}
	return metrics
}

// Glyph measures a letter. A bold one is a pixel wider and a pixel taller.
func (f *Font) Glyph(letter rune, size int, bold bool) Glyph {
	index, design := f.design(letter)
	glyph := Glyph{Exists: index != 0, Advance: math.Round(f.pixels(design.advance, size))}
	extra := 0.0
	if bold {
		extra = 1
	}
	glyph.Advance += extra
	if !design.bounds.Empty() {
		// Hinting moves a letter's top and bottom to the nearest pixel.
		left := math.Floor(f.pixels(design.bounds.Min.X, size))
		right := math.Ceil(f.pixels(design.bounds.Max.X, size)) + extra
		bottom := math.Round(f.pixels(design.bounds.Max.Y, size))
		top := min(math.Round(f.pixels(design.bounds.Min.Y, size)), bottom-1) - extra
		glyph.Bounds = mathutil.Rect{X: left, Y: top, Width: right - left, Height: bottom - top}
	}
	return glyph
}

// Kerning is what to add to the advance between two letters.
func (f *Font) Kerning(first, second rune, size int) float64 {
	if !f.kerned || first == 0 || second == 0 {
		return 0
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	kerning, err := f.face.Kern(&f.buffer, f.index(first), f.index(second), f.em, font.HintingNone)
	if err != nil {
		return 0
	}
	return math.Round(f.pixels(kerning, size))
}

// Path gives a letter's contours, with y downwards, and how many of their units make up the character size.
func (f *Font) Path(letter rune) (path sfnt.Segments, em float64) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	path, _ = f.face.LoadGlyph(&f.buffer, f.index(letter), f.em, nil) // A damaged glyph is blank.
	return slices.Clone(path), float64(f.em)
}

func (f *Font) design(letter rune) (sfnt.GlyphIndex, design) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	index := f.index(letter)
	known, ok := f.glyphs[index]
	if !ok {
		known.bounds, known.advance, _ = f.face.GlyphBounds(&f.buffer, index, f.em, font.HintingNone)
		f.glyphs[index] = known
	}
	return index, known
}

// index gives 0 for a letter that the font lacks. The mutex must be held.
func (f *Font) index(letter rune) sfnt.GlyphIndex {
	index, _ := f.face.GlyphIndex(&f.buffer, letter)
	return index
}

// pixels scales a length to the nearest 64th of a pixel, as FreeType does.
func (f *Font) pixels(units fixed.Int26_6, size int) float64 {
	return math.Round(64*float64(units)*float64(size)/float64(f.em)) / 64
}
