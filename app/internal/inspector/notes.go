package inspector

import (
	"unicode/utf8"

	"missile-command/mathutil"
	"missile-command/scene"
)

// A letter of art.Note is this share of its size wide.
const letterWidth = 0.62

// notesTarget passes a game's own notes on to the field. It keeps their text on
// the field, and the objects' labels off that text.
type notesTarget struct{ *field }

func (n notesTarget) DrawText(text scene.Text) {
	wanted := areaOf(text)
	text.Position = text.Position.Add(n.inside(wanted).Center().Sub(wanted.Center()))
	n.reserve(areaOf(text))
	n.field.DrawText(text)
}

// areaOf returns what a line of fixed-width text covers.
func areaOf(text scene.Text) mathutil.Rect {
	width := letterWidth * text.Size * float64(utf8.RuneCountInString(text.Content))
	before := [...]float64{scene.Left: 0, scene.Centered: width / 2, scene.Right: width}[text.Align]
	return mathutil.Rect{X: text.Position.X - before, Y: text.Position.Y - text.Size/2, Width: width, Height: text.Size}
}
