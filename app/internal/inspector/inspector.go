// Package inspector draws a live view of any scene.Scene over the game: its one
// container, the fields and the maths of its objects, and a timeline.
//
// It finds what it shows by reflection, and through the optional interfaces in
// field.go, so no object needs to know about it.
package inspector

import (
	"reflect"
	"slices"
	"time"

	"missile-command/app/internal/run"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A click this near to an object chooses it.
const clickReach = 28

// Gauges tell how the window is doing.
type Gauges interface {
	FrameTime() time.Duration
	LiveTextures() int
}

// Inspector is the overlay. The zero value is hidden.
type Inspector struct {
	Visible bool
	Gauges  Gauges          // nil without a window
	Pointer mathutil.Vector // where the mouse last was during a game

	onRight bool
	scroll  logScroll
	chosen  scene.SceneObject // or nil
	before  []snapshot        // every object, as it was a tick ago
}

// Subject is the game being inspected.
type Subject struct {
	Scene *scene.Scene
	View  scene.View     // takes the objects' positions to the canvas
	Field mathutil.Rect  // where labels may stand
	Notes scene.Drawable // the game's own additions; may be nil
	Log   []run.Mark     // what has happened so far; nil during play, when it would be in the way
}

func (s Subject) objects() []scene.SceneObject {
	return slices.Collect(scene.All[scene.SceneObject](s.Scene))
}

// Draw draws the maths on the field, and then the panel and the log.
func (i *Inspector) Draw(target scene.RenderTarget, subject Subject) {
	panel, log := i.panelOf(subject), i.logPanel(subject.Log)
	field := &field{RenderTarget: target, view: subject.View, labels: ui.Labels{Area: subject.Field}}
	field.labels.Reserve(panel.area())
	field.labels.Reserve(log.area())
	field.labels.Reserve(timelineArea())
	field.keepClear(subject.objects())
	if subject.Notes != nil { // first, as the objects' labels can be left out and the notes cannot
		subject.Notes.Draw(notesTarget{field})
	}
	if body, ok := i.chosen.(scene.Placed); ok && indexOf(i.chosen, subject.objects()) >= 0 {
		scene.Ring{Center: subject.View.Apply(body.Position()), Radius: clickReach, Width: 2.5, Color: art.Warm}.Draw(target)
	}
	for index, object := range subject.objects() {
		field.drawMaths(object, index)
	}
	panel.Draw(target)
	log.Draw(target)
}

// Click works the panel, and reports true if the point is on it. Anywhere else
// it chooses the object at the point, if there is one.
func (i *Inspector) Click(point mathutil.Vector, subject Subject) bool {
	if panel := i.panelOf(subject); panel.area().Contains(point) {
		panel.click(point)
		return true
	}
	inReach := func(body scene.Placed) bool {
		return mathutil.Distance(subject.View.Apply(body.Position()), point) <= clickReach
	}
	if object, ok := scene.Nearest(subject.Scene, subject.View.Undo(point), inReach).(scene.SceneObject); ok {
		i.chosen = object
	}
	return false
}

// Covers reports whether point is on the panel.
func (i *Inspector) Covers(point mathutil.Vector, subject Subject) bool {
	return i.panelOf(subject).area().Contains(point)
}

// ChooseNext moves down the list, or up if step is -1. Between its two ends, nothing is chosen.
func (i *Inspector) ChooseNext(step int, subject Subject) {
	choices := append([]scene.SceneObject{nil}, subject.objects()...)
	i.chosen = choices[(1+indexOf(i.chosen, choices[1:])+step+len(choices))%len(choices)]
}

// SwitchSide moves the panel across the screen.
func (i *Inspector) SwitchSide() { i.onRight = !i.onRight }

// BeforeTick notes every object's fields, so that those that change can stand out.
func (i *Inspector) BeforeTick(world *scene.Scene) {
	i.before = nil
	if i.chosen != nil && !i.chosen.Alive() { // the scene may reuse it as another
		i.chosen = nil
	}
	if i.Visible {
		for object := range scene.All[scene.SceneObject](world) {
			i.before = append(i.before, snapshotOf(object))
		}
	}
}

// Follow finds the chosen object again in a scene that a rewind has built anew:
// the nearest of its type, or else the one at its index.
func (i *Inspector) Follow(old, rebuilt Subject) {
	index, objects := indexOf(i.chosen, old.objects()), rebuilt.objects()
	kind := reflect.TypeOf(i.chosen)
	if body, ok := i.chosen.(scene.Placed); ok {
		alike := func(other scene.Placed) bool { return reflect.TypeOf(other) == kind }
		i.chosen, _ = scene.Nearest(rebuilt.Scene, body.Position(), alike).(scene.SceneObject)
		return
	}
	i.chosen = nil
	if index >= 0 && index < len(objects) && reflect.TypeOf(objects[index]) == kind {
		i.chosen = objects[index]
	}
}

// Forget lets go of a game that has ended.
func (i *Inspector) Forget() { i.chosen, i.before, i.scroll = nil, nil, logScroll{} }

// indexOf returns -1 if object is not there.
func indexOf(object scene.SceneObject, objects []scene.SceneObject) int {
	return slices.IndexFunc(objects, func(other scene.SceneObject) bool { return same(object, other) })
}

// same avoids ==, which panics for an object that is no pointer and holds a slice.
func same(one, other scene.SceneObject) bool {
	if reflect.ValueOf(one).Kind() == reflect.Pointer {
		return one == other
	}
	return reflect.DeepEqual(one, other)
}
