// Package inspector draws a live view of any scene.Scene over the game: its
// one container, and the maths of the objects in it.
//
// It finds what it can show through the optional interfaces in field.go, so
// no object needs to know about it.
package inspector

import (
	"fmt"
	"reflect"
	"slices"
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
	objects := slices.Collect(scene.All[scene.SceneObject](world))
	tallies, total := count(objects), len(objects)
	listed := min(total, max(maxRows-firstRows-len(tallies), 0))
	height := rowHeight*float64(firstRows+len(tallies)+min(listed+1, total)) + 2*padding
	area := mathutil.Rect{X: panelLeft, Y: panelTop, Width: panelWidth, Height: height}
	field := &field{RenderTarget: target, view: view, labels: []mathutil.Rect{area}}
	if notes != nil { // first, as the objects' labels can move and the notes cannot
		notes.Draw(notesTarget{field})
	}
	for index, object := range objects {
		field.drawMaths(object, index)
	}
	art.DrawPanel(target, area)

	list := sheet{target: target}
	list.row(art.Accent, fmt.Sprintf("Scene: %d objects", total)).right(art.Muted, fmt.Sprintf("tick %d", ticks))
	i.drawGauges(&list)
	drawTallies(&list, world, tallies)
	drawSlice(&list, objects, listed)
}

// count returns the tallies in the order in which their types first appear.
func count(objects []scene.SceneObject) []tally {
	var tallies []tally
	for _, object := range objects {
		kind := reflect.TypeOf(object)
		if index := slices.IndexFunc(tallies, func(t tally) bool { return t.kind == kind }); index >= 0 {
			tallies[index].alive++
		} else {
			tallies = append(tallies, tally{kind, 1})
		}
	}
	return tallies
}

func (i *Inspector) drawGauges(list *sheet) {
	if i.Gauges == nil {
		list.row(art.Muted, "no window to measure")
		return
	}
	frame := fmt.Sprintf("frame %.2f ms", 1000*i.Gauges.FrameTime().Seconds())
	list.row(art.Muted, frame).right(art.Muted, fmt.Sprintf("textures %d", i.Gauges.LiveTextures()))
}

func drawTallies(list *sheet, world *scene.Scene, tallies []tally) {
	list.skip()
	list.row(art.Accent, "Type").right(art.Accent, "alive / reused")
	for _, tally := range tallies {
		list.row(art.Ink, tally.kind.String()).right(art.Ink, fmt.Sprintf("%d / %d", tally.alive, world.Reused(tally.kind)))
	}
}

func drawSlice(list *sheet, objects []scene.SceneObject, listed int) {
	list.skip()
	list.row(art.Accent, "[]SceneObject, in order")
	for index, object := range objects[:listed] {
		list.row(art.Muted, fmt.Sprintf("%02d", index)).indented(art.Ink, reflect.TypeOf(object).String())
		if machine, ok := object.(stateful); ok {
			list.right(art.Warm, machine.StateName())
		}
	}
	if listed < len(objects) {
		list.row(art.Muted, fmt.Sprintf("and %d more", len(objects)-listed))
	}
}

// sheet writes the rows of the panel, from the top.
type sheet struct {
	target scene.RenderTarget
	rows   int
}

func (s *sheet) skip() { s.rows++ }

func (s *sheet) row(color scene.Color, content string) *sheet {
	s.rows++
	s.target.DrawText(s.text(panelLeft+padding, color, content))
	return s
}

func (s *sheet) indented(color scene.Color, content string) {
	const indent = 26
	s.target.DrawText(s.text(panelLeft+padding+indent, color, content))
}

func (s *sheet) right(color scene.Color, content string) {
	s.target.DrawText(s.text(panelLeft+panelWidth-padding, color, content).Aligned(scene.Right))
}

func (s *sheet) text(x float64, color scene.Color, content string) scene.Text {
	return art.Note(content, x, panelTop+padding+rowHeight*(float64(s.rows)-0.5), color)
}
