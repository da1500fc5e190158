// Package ui is the toolkit of the screens: measured text, paragraphs, buttons,
// cards, close-ups, and labels that keep apart. It needs no SDL.
package ui

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"missile-command/mathutil"
	"missile-command/scene"
)

// FontFile returns the embedded font of a face.
func FontFile(face scene.Face) []byte {
	switch face {
	case scene.Bold:
		return gobold.TTF
	case scene.Mono:
		return gomono.TTF
	default:
		return goregular.TTF
	}
}

// advances returns how far each letter moves the pen in each face, as a share of the text's size.
// A letter that the font lacks is drawn as a box, whose advance stands under 0.
var advances = sync.OnceValue(func() (faces [scene.Mono + 1]map[rune]float64) {
	const lastLetter, unitsPerSize = 0x26FF, 2048
	var buffer sfnt.Buffer
	for face := range faces {
		faces[face] = map[rune]float64{}
		parsed, _ := sfnt.Parse(FontFile(scene.Face(face))) // the fonts are built in, and a test measures each
		for letter := range rune(lastLetter) {
			if glyph, _ := parsed.GlyphIndex(&buffer, letter); glyph != 0 || letter == 0 {
				advance, _ := parsed.GlyphAdvance(&buffer, glyph, unitsPerSize, font.HintingNone)
				faces[face][letter] = float64(advance) / unitsPerSize
			}
		}
	}
	return faces
})

// Width returns how wide a text is drawn. The window rounds each letter to whole pixels, so that can differ a little.
func Width(text scene.Text) float64 {
	face, width := advances()[min(max(text.Face, scene.Regular), scene.Mono)], -text.Spacing
	for _, letter := range text.Content {
		width += cmp.Or(face[letter], face[0])*text.Size + text.Spacing
	}
	if text.MaxWidth > 0 {
		width = min(width, text.MaxWidth)
	}
	return max(width, 0)
}

// Bounds returns the area that a text covers.
func Bounds(text scene.Text) mathutil.Rect {
	width := Width(text)
	before := [...]float64{scene.Left: 0, scene.Centered: width / 2, scene.Right: width}[text.Align]
	return mathutil.Rect{X: text.Position.X - before, Y: text.Position.Y - text.Size/2, Width: width, Height: text.Size}
}

// Paragraph is text in several lines, which is a scene.Drawable.
type Paragraph []scene.Text

// Wrap breaks a text into lines that fit in width, pitch apart from its position down.
// A longer word, such as a path, is broken too.
func Wrap(text scene.Text, width, pitch float64) (lines Paragraph) {
	for _, word := range wordsWithin(text, width) {
		if last := len(lines) - 1; last >= 0 {
			longer := lines[last].Within(0)
			longer.Content += " " + word
			if Width(longer) <= width {
				lines[last].Content = longer.Content
				continue
			}
			text.Position.Y += pitch
		}
		text.Content = word
		lines = append(lines, text.Within(width))
	}
	return lines
}

// wordsWithin returns the words of a text, with any that is wider than width in pieces.
func wordsWithin(text scene.Text, width float64) (words []string) {
	for word := range strings.FieldsSeq(text.Content) {
		text.Content, text.MaxWidth = word, 0
		if Width(text) <= width {
			words = append(words, word)
			continue
		}
		piece := ""
		for _, letter := range word {
			if text.Content = piece + string(letter); piece != "" && Width(text) > width {
				words, piece = append(words, piece), ""
			}
			piece += string(letter)
		}
		words = append(words, piece)
	}
	return words
}

// Evened gives every line the size at which the longest fits in its MaxWidth.
func (p Paragraph) Evened() Paragraph {
	share := 1.0
	for _, line := range p {
		if full := Width(line.Within(0)); full > 0 {
			share = min(share, Width(line)/full)
		}
	}
	for index := range p {
		p[index].Size = math.Floor(p[index].Size * share)
	}
	return p
}

// Centered moves the lines up, so that their middle is where the first one was.
func (p Paragraph) Centered() Paragraph {
	if len(p) > 1 {
		rise := (p[len(p)-1].Position.Y - p[0].Position.Y) / 2
		for index := range p {
			p[index].Position.Y -= rise
		}
	}
	return p
}

// Draw draws the lines.
func (p Paragraph) Draw(target scene.RenderTarget) {
	for _, line := range p {
		target.DrawText(line)
	}
}

// Thousands returns a number from 0 up with commas in it, as in "504,825".
func Thousands(number int) string {
	if number < 1000 {
		return strconv.Itoa(number)
	}
	return fmt.Sprintf("%s,%03d", Thousands(number/1000), number%1000)
}
