package inspector

import (
	"missile-command/kit/ui"
	"missile-command/scene"
)

// notesTarget passes a game's own notes on to the field. It keeps their text readable.
type notesTarget struct {
	*field
}

func (n notesTarget) DrawText(text scene.Text) {
	const reach = 320 // a note is never left out, so it may have to clear the panel
	wanted := ui.Bounds(text)
	plate, _ := n.labels.Place(wanted.Inset(-1), reach)
	text.Position = text.Position.Add(plate.Center().Sub(wanted.Center()))
	n.drawPlate(plate, wanted.Center())
	n.field.DrawText(text)
}
