package inspector

import (
	"fmt"
	"reflect"
	"slices"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	panelMargin      = 10
	panelTop         = timelineHeight + 6
	panelWidth       = 300
	padding          = 10
	rowHeight        = 17
	indentWidth      = 12
	mostRows         = 31
	rowsBesideFields = 4 // of the list, while an object's fields are shown
)

// panel is one of the inspector's lists. The same rows serve drawing and clicking.
type panel struct {
	left, width float64
	rows        []row
}

type row struct {
	name, value           string
	nameColor, valueColor scene.Color
	indent                int
	lit                   bool
	click                 func() // may be nil
	goesTo                int    // the tick that a line of the log leads to, or 0
}

func plainRow(color scene.Color, name, value string) row {
	return row{name: name, value: value, nameColor: color, valueColor: color}
}

func (i *Inspector) panelOf(subject Subject) panel {
	objects, side := subject.objects(), "move right →"
	p := panel{left: panelMargin, width: panelWidth}
	if i.onRight {
		p.left, side = scene.Width-panelMargin-panelWidth, "← move left"
	}
	p.rows = []row{
		{name: fmt.Sprintf("Scene: %d objects", len(objects)), nameColor: art.Accent, value: side, valueColor: art.Warm, click: i.SwitchSide},
		i.gaugesRow(),
		{},
	}
	if chosen := indexOf(i.chosen, objects); chosen >= 0 {
		p.rows = slices.Concat(p.rows, i.listRows(objects, chosen, rowsBesideFields), []row{{}}, i.objectRows(objects))
	} else {
		p.rows = append(append(p.rows, tallyRows(subject.Scene, objects)...), row{})
		p.rows = append(p.rows, i.listRows(objects, -1, len(objects))...)
	}
	if extra := len(p.rows) - mostRows; extra > 0 {
		p.rows = append(p.rows[:mostRows-1], plainRow(art.Muted, fmt.Sprintf("and %d more", extra+1), ""))
	}
	return p
}

func (i *Inspector) gaugesRow() row {
	if i.Gauges == nil {
		return plainRow(art.Muted, "no window to measure", "")
	}
	return plainRow(art.Muted, fmt.Sprintf("frame %.2f ms", 1000*i.Gauges.FrameTime().Seconds()), fmt.Sprintf("textures %d", i.Gauges.LiveTextures()))
}

// tallyRows count each type, in the order in which the types first appear.
func tallyRows(world *scene.Scene, objects []scene.SceneObject) []row {
	rows, alive := []row{plainRow(art.Accent, "Type", "alive / reused")}, map[reflect.Type]int{}
	for _, object := range objects {
		alive[reflect.TypeOf(object)]++
	}
	for _, object := range objects {
		if kind := reflect.TypeOf(object); alive[kind] > 0 {
			rows = append(rows, plainRow(art.Ink, kind.String(), fmt.Sprintf("%d / %d", alive[kind], world.Reused(kind))))
			delete(alive, kind)
		}
	}
	return rows
}

// listRows shows up to count objects, around the chosen one.
func (i *Inspector) listRows(objects []scene.SceneObject, chosen, count int) []row {
	rows := []row{{name: "[]SceneObject", nameColor: art.Accent, value: "click one", valueColor: art.Muted}}
	if chosen >= 0 {
		rows[0].value, rows[0].valueColor, rows[0].click = "show all", art.Warm, func() { i.chosen = nil }
	}
	first := max(min(chosen-1, len(objects)-count), 0)
	for index := first; index < min(first+count, len(objects)); index++ {
		next := row{name: fmt.Sprintf("%02d %T", index, objects[index]), nameColor: art.Ink, valueColor: art.Warm, lit: index == chosen}
		next.click = func() { i.chosen = objects[index] }
		if machine, ok := objects[index].(stateful); ok {
			next.value = machine.StateName()
		}
		rows = append(rows, next)
	}
	return rows
}

func (p panel) area() mathutil.Rect {
	if len(p.rows) == 0 {
		return mathutil.Rect{}
	}
	return mathutil.Rect{X: p.left, Y: panelTop, Width: p.width, Height: rowHeight*float64(len(p.rows)) + 2*padding}
}

func (p panel) rowArea(index int) mathutil.Rect {
	return mathutil.Rect{X: p.left + 1, Y: panelTop + padding + rowHeight*float64(index), Width: p.width - 2, Height: rowHeight}
}

func (p panel) click(point mathutil.Vector) {
	for index, row := range p.rows {
		if row.click != nil && p.rowArea(index).Contains(point) {
			row.click()
			return
		}
	}
}

// Draw shrinks the longer text of a row whose two would meet.
func (p panel) Draw(target scene.RenderTarget) {
	if len(p.rows) == 0 {
		return
	}
	target.DrawShape(scene.Box.In(p.area(), art.Deep)) // or a game's own panels would show through
	art.DrawFrame(target, p.area(), 1, art.Line)
	for index, row := range p.rows {
		if row.lit {
			target.DrawShape(scene.Box.In(p.rowArea(index), art.Warm.Faded(0.2)))
		}
		left, right, y := p.left+padding+indentWidth*float64(row.indent), p.left+p.width-padding, p.rowArea(index).Center().Y
		name, value := art.Note(row.name, left, y, row.nameColor), art.Note(row.value, right, y, row.valueColor).Aligned(scene.Right)
		room := right - left - padding/2
		target.DrawText(name.Within(max(room-ui.Bounds(value).Width, room/2)))
		target.DrawText(value.Within(max(room-ui.Bounds(name).Width, room/2)))
	}
}
