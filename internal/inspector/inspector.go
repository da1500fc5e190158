// Package inspector draws a live view of any scene.Scene over the game: its
// one container, and the maths of the objects in it.
//
// It finds what it can show through the optional interfaces in field.go, so
// no object needs to know about it.
package inspector

import (
	"reflect"
	"time"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	panelLeft  = 10
	panelTop   = 10
	panelWidth = 300
	padding    = 12
	rowHeight  = 17
	maxRows    = 29
	firstRows  = 6 // the title, the gauges, two headings and the gaps before them
)

// Gauges tell how the window is doing.
type Gauges interface {
	FrameTime() time.Duration
	LiveTextures() int
}

// Inspector is the overlay. The zero value is hidden.
type Inspector struct {
	Visible bool
	Gauges  Gauges // nil without a window

	field field // kept here, it costs no allocation in each frame
}

// tally is the count of one concrete type.
type tally struct {
	kind  reflect.Type
	alive int
}

// Draw draws the overlay for a scene that has run for the given ticks. View
// takes the objects' positions to the canvas. Notes, which may be nil, are the
// game's own additions, in canvas units.
func (i *Inspector) Draw(target scene.RenderTarget, world *scene.Scene, view scene.View, notes scene.Drawable, ticks int) {
	var room [maxRows]tally
	tallies, total := room[:0], 0
	for object := range scene.All[scene.SceneObject](world) {
		tallies = count(tallies, reflect.TypeOf(object))
		total++
	}
	listed := min(total, max(maxRows-firstRows-len(tallies), 0))
	height := rowHeight*float64(firstRows+len(tallies)+min(listed+1, total)) + 2*padding
	area := mathutil.Rect{X: panelLeft, Y: panelTop, Width: panelWidth, Height: height}
	i.field = field{RenderTarget: target, view: view}
	i.field.reserve(area)
	i.drawField(world, notes)
	art.DrawPanel(target, area)

	list := sheet{target: target}
	list.row(art.Accent, "Scene: # objects", total).right(art.Muted, "tick #", ticks)
	i.drawGauges(&list)
	drawTallies(&list, world, tallies)
	drawSlice(&list, world, listed, total)
}

// drawField draws the notes first, as the objects' labels can move and they cannot.
func (i *Inspector) drawField(world *scene.Scene, notes scene.Drawable) {
	if notes != nil {
		notes.Draw(notesTarget{&i.field})
	}
	index := 0
	for object := range scene.All[scene.SceneObject](world) {
		i.field.drawMaths(object, index)
		index++
	}
}

func count(tallies []tally, kind reflect.Type) []tally {
	for index := range tallies {
		if tallies[index].kind == kind {
			tallies[index].alive++
			return tallies
		}
	}
	return append(tallies, tally{kind, 1})
}

func (i *Inspector) drawGauges(list *sheet) {
	if i.Gauges == nil {
		list.row(art.Muted, "no window to measure")
		return
	}
	hundredths := int(i.Gauges.FrameTime() / (10 * time.Microsecond))
	list.row(art.Muted, "frame #.## ms", hundredths/100, hundredths%100).right(art.Muted, "textures #", i.Gauges.LiveTextures())
}

func drawTallies(list *sheet, world *scene.Scene, tallies []tally) {
	list.skip()
	list.row(art.Accent, "Type").right(art.Accent, "alive / reused")
	for _, tally := range tallies {
		list.row(art.Ink, tally.kind.String()).right(art.Ink, "# / #", tally.alive, world.Reused(tally.kind))
	}
}

func drawSlice(list *sheet, world *scene.Scene, listed, total int) {
	list.skip()
	list.row(art.Accent, "[]SceneObject, in order")
	index := 0
	for object := range scene.All[scene.SceneObject](world) {
		if index == listed {
			list.row(art.Muted, "and # more", total-listed)
			return
		}
		list.row(art.Muted, "##", index).indented(art.Ink, reflect.TypeOf(object).String())
		if machine, ok := object.(stateful); ok {
			list.right(art.Warm, machine.StateName())
		}
		index++
	}
}

// sheet writes the rows of the panel, from the top.
type sheet struct {
	target scene.RenderTarget
	rows   int
}

func (s *sheet) skip() { s.rows++ }

func (s *sheet) row(color scene.Color, content string, numbers ...int) *sheet {
	s.rows++
	s.target.DrawText(s.text(panelLeft+padding, color, content).WithNumbers(numbers...))
	return s
}

func (s *sheet) indented(color scene.Color, content string) {
	const indent = 26
	s.target.DrawText(s.text(panelLeft+padding+indent, color, content))
}

func (s *sheet) right(color scene.Color, content string, numbers ...int) {
	text := s.text(panelLeft+panelWidth-padding, color, content).WithNumbers(numbers...)
	text.Align = scene.Right
	s.target.DrawText(text)
}

func (s *sheet) text(x float64, color scene.Color, content string) scene.Text {
	return art.Note(content, x, panelTop+padding+rowHeight*(float64(s.rows)-0.5), color)
}
