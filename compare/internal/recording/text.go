package recording

import (
	"slices"
	"strings"
	"unicode"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/mathutil"
)

// Text is one line of text that a player can see.
type Text struct {
	String string
	Words  string // in lower case, without digits and signs
	Box    mathutil.Rect
	Size   int          // of its letters
	Drawn  machine.Line // the line of code that drew it
}

// Words returns the words of a text in lower case, without digits and signs.
func Words(text string) string {
	isBetween := func(letter rune) bool { return !unicode.IsLetter(letter) }
	return strings.ToLower(strings.Join(strings.FieldsFunc(text, isBetween), " "))
}

// textReader finds the texts of each frame. Frames share them for as long as they stay the same.
type textReader struct {
	lines map[*drawing.Figure][]Text // with their boxes in the figure's own units
	last  []Text
	next  []Text
}

func (r *textReader) read(frame machine.Frame) []Text {
	const mostTexts = 100
	window := Screen{Frame: frame}
	r.next = r.next[:0]
	for index, call := range frame.Calls {
		if call.Kind != drawing.Text || !call.Visible() || isHidden(frame.Calls, index) {
			continue
		}
		for _, line := range r.linesOf(call.Figure) {
			line.Box, line.Drawn = call.Transform.ApplyToRect(line.Box), frame.Owners[call.Owner].Drawn
			if window.Shows(line.Box) && len(r.next) < mostTexts && !slices.ContainsFunc(r.next, line.isShadowedBy) {
				r.next = append(r.next, line)
			}
		}
	}
	if !slices.Equal(r.next, r.last) {
		r.last = slices.Clone(r.next)
	}
	return r.last
}

// isShadowedBy is true of a text that is drawn twice, a few pixels apart.
func (t Text) isShadowedBy(other Text) bool {
	const furthest = 6
	return t.String == other.String && mathutil.Distance(t.Box.Center(), other.Box.Center()) < furthest
}

func (r *textReader) linesOf(figure *drawing.Figure) []Text {
	lines, known := r.lines[figure]
	if known {
		return lines
	}
	var letters []rune
	var corners []mathutil.Vector
	for _, letter := range figure.Layout().Letters {
		if letter.Ink.Width > 0 {
			corner := letter.Pen.Add(mathutil.Vector{X: letter.Ink.X, Y: letter.Ink.Y})
			corners = append(corners, corner, corner.Add(mathutil.Vector{X: letter.Ink.Width, Y: letter.Ink.Height}))
		}
		if letter.Rune != '\n' && letter.Rune != 0 {
			letters = append(letters, letter.Rune)
			continue
		}
		if line := strings.TrimSpace(string(letters)); line != "" {
			box := drawing.Around(corners)
			lines = append(lines, Text{String: line, Words: Words(line), Box: box, Size: figure.CharacterSize})
		}
		letters, corners = nil, nil
	}
	if r.lines == nil {
		r.lines = map[*drawing.Figure][]Text{}
	}
	r.lines[figure] = lines
	return lines
}

// isHidden reports whether a text is painted over, or has the colour of the empty window behind it.
func isHidden(calls []drawing.Call, index int) bool {
	text, box := calls[index], calls[index].Bounds()
	if slices.ContainsFunc(calls[index+1:], func(later drawing.Call) bool { return covers(later, box) }) {
		return true
	}
	isBehind := func(call drawing.Call) bool { return call.Kind != drawing.Text && Overlap(call.Bounds(), box) }
	return calls[0].Kind == drawing.Clear && calls[0].Fill == text.Fill && text.Thickness == 0 &&
		!slices.ContainsFunc(calls[1:index], isBehind)
}

func covers(call drawing.Call, box mathutil.Rect) bool {
	const corners, opaque = 4, 255
	if len(call.Points) != corners || call.Fill.A != opaque || !call.Transform.Upright() ||
		call.Blend != drawing.BlendAlpha() {
		return false
	}
	cover := call.Bounds()
	return cover.Contains(mathutil.Vector{X: box.X, Y: box.Y}) &&
		cover.Contains(mathutil.Vector{X: box.X + box.Width, Y: box.Y + box.Height}) &&
		(call.Texture == nil || call.Texture.Opaque())
}

// GameOver returns the text that says "Game Over", in any letter case and spacing, also on two lines.
// Those are the only words on the screen that the assignment sets.
func (s Screen) GameOver() (Text, bool) {
	for index, text := range s.Texts {
		isFirstLine := text.Words == "game" && index+1 < len(s.Texts) && s.Texts[index+1].Words == "over"
		if isFirstLine || SaysGameOver(text.Words) {
			return text, true
		}
	}
	return Text{}, false
}

// SaysGameOver takes the result of [Words].
func SaysGameOver(words string) bool {
	return strings.Contains(words, "v") && strings.Contains(strings.ReplaceAll(words, " ", ""), "gameover")
}

// Shown reports whether any text has a string in it, in any letter case.
func (s Screen) Shown(part string) bool {
	return slices.ContainsFunc(s.Texts, func(text Text) bool {
		return strings.Contains(strings.ToLower(text.String), strings.ToLower(part))
	})
}
