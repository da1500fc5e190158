package inspector

import (
	"unicode/utf8"

	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	letterWidth   = 0.62 // a letter of art.Note is this share of its size wide
	mostNoteLines = 4    // that a note moves up or down to find room
)

// notesTarget passes a game's own notes on to the field. It keeps their text
// readable: on the field, clear of other text, and on a dark plate.
type notesTarget struct {
	*field
	panel mathutil.Rect
}

func (n notesTarget) DrawText(text scene.Text) {
	wanted := areaOf(text)
	plate := n.roomFor(n.besidePanel(n.inside(wanted)))
	text.Position = text.Position.Add(plate.Center().Sub(wanted.Center()))
	n.reserve(plate)
	n.drawPlate(plate)
	n.field.DrawText(text)
}

// besidePanel pulls out an area that has one end under the panel.
func (n notesTarget) besidePanel(area mathutil.Rect) mathutil.Rect {
	if !meet(area, n.panel) {
		return area
	}
	panelRight := n.panel.X + n.panel.Width
	if area.X+area.Width > panelRight+panelMargin {
		area.X = panelRight
	} else if area.X < n.panel.X-panelMargin {
		area.X = n.panel.X - area.Width
	}
	return area
}

// roomFor returns the nearest free line above or below area, or area if there is none.
func (n notesTarget) roomFor(area mathutil.Rect) mathutil.Rect {
	for lines := range mostNoteLines + 1 {
		for _, direction := range [...]int{-1, 1} {
			moved := area
			moved.Y += float64(direction*lines) * labelLineHeight
			if n.isFree(moved) {
				return moved
			}
		}
	}
	return area
}

// areaOf returns what a line of fixed-width text covers.
func areaOf(text scene.Text) mathutil.Rect {
	width := letterWidth * text.Size * float64(utf8.RuneCountInString(text.Content))
	before := [...]float64{scene.Left: 0, scene.Centered: width / 2, scene.Right: width}[text.Align]
	return mathutil.Rect{X: text.Position.X - before, Y: text.Position.Y - text.Size/2, Width: width, Height: text.Size}
}
