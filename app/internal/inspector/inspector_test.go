package inspector

import (
	"math"
	"slices"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

type drawing func(scene.RenderTarget)

func (d drawing) Draw(target scene.RenderTarget) { d(target) }

func subjectOf(objects ...scene.SceneObject) Subject {
	subject := Subject{Scene: &scene.Scene{}, View: scene.View{Zoom: 1}, Field: scene.Canvas()}
	for _, object := range objects {
		subject.Scene.Add(object)
	}
	return subject
}

func (i *Inspector) look(t *testing.T, subject Subject) *scenetest.Picture {
	return scenetest.Look(t, drawing(func(target scene.RenderTarget) { i.Draw(target, subject) }))
}

func TestALabelGivesWayToTheGamesNotesAndStaysOnTheField(t *testing.T) {
	var shown Inspector
	subject := subjectOf(objects.NewTower(mathutil.Vector{X: 600, Y: 400}))
	alone, _ := shown.look(t, subject).Find("[0]")
	subject.Notes = drawing(func(target scene.RenderTarget) { target.DrawText(art.Note("a note of the game's", 610, 376, art.Ink)) })
	picture := shown.look(t, subject)
	if beside, found := picture.Find("[0]"); !found || !picture.Says("a note") || math.Abs(alone.Y-376) > 1 || math.Abs(beside.Y-376) < labelLineHeight {
		t.Errorf("the label stands at %v alone, and at %v beside the note", alone, beside)
	}
	subject.Field = mathutil.Rect{Y: 390, Width: 700, Height: 200}
	for _, label := range []string{"[0]", "a note of the game's"} {
		if at, found := shown.look(t, subject).Find(label); !found || !subject.Field.Contains(at) {
			t.Errorf("%s stands at %v", label, at)
		}
	}
}

func TestNotesKeepClearOfEachOtherThePanelAndTheTimeline(t *testing.T) {
	places := []mathutil.Vector{{X: 200, Y: 540}, {X: 400, Y: 540}, {X: 480, Y: 540}, {X: 600, Y: 540}, {X: 330, Y: 100}, {X: 870, Y: 100}, {X: 600, Y: 5}}
	const note = "distance 352: ready, but not nearest"
	subject := subjectOf()
	subject.Notes = drawing(func(target scene.RenderTarget) {
		for _, at := range places {
			target.DrawText(art.Note(note, at.X, at.Y, art.Ink).Aligned(scene.Centered))
		}
	})
	for _, shown := range []Inspector{{}, {onRight: true}} {
		taken := []mathutil.Rect{shown.panelOf(subject).area(), timelineArea()}
		for _, text := range shown.look(t, subject).Texts[:len(places)] {
			area := ui.Bounds(text)
			if text.Content != note || slices.ContainsFunc(taken, func(other mathutil.Rect) bool { return ui.Overlap(area.Inset(0.01), other) }) {
				t.Errorf("%q at %v meets one of %v", text.Content, area, taken)
			}
			taken = append(taken, area)
		}
	}
}

func TestTheFieldsOfAClickedObjectShowAndTheChangedOnesStandOut(t *testing.T) {
	shown, meteorite := Inspector{Visible: true}, objects.NewMeteorite(mathutil.Vector{X: 600, Y: 100}, mathutil.Vector{X: 600, Y: 600}, 60)
	subject := subjectOf(objects.NewTower(mathutil.Vector{X: 900, Y: 500}), &meteorite)
	shown.BeforeTick(subject.Scene)
	subject.Scene.Update(scene.Step)
	shown.Click(mathutil.Vector{X: 610, Y: 110}, subject)
	var lit []string
	for _, row := range shown.objectRows(nil) {
		if row.lit {
			lit = append(lit, row.name)
		}
	}
	picture := shown.look(t, subject)
	if !slices.Equal(lit, []string{"position"}) || !picture.Says("Flight\nembedded") || !picture.Says("position\n(600.00, 101.00)") || !picture.Says("Projectile, Enemy") {
		t.Errorf("%v stand out in\n%s", lit, picture.Words())
	}
	tower, _ := picture.Find("00 *objects.Tower")
	if !shown.Click(tower, subject) || !shown.look(t, subject).Says("Is not\nProjectile, Enemy\nFields") || !shown.look(t, subject).Says("coolingTicks\n0") {
		t.Errorf("a click in the list shows\n%s", shown.look(t, subject).Words())
	}
}

type inert struct{}

func (inert) Update(float64)          {}
func (inert) Alive() bool             { return true }
func (inert) Draw(scene.RenderTarget) {}

// odd has every kind of field, and is not even a pointer.
type odd struct {
	*inert
	friend  scene.SceneObject
	nothing error
	list    []int
	table   map[int]int
	call    func()
	queue   chan int
	word    string
	deep    struct {
		deeper struct{ deepest struct{ bit bool } }
	}
}

func TestAnyTypeCanBeInspected(t *testing.T) {
	tower := objects.NewTower(mathutil.Vector{})
	object := odd{inert: &inert{}, friend: tower, nothing: nil, list: []int{1, 2}, table: map[int]int{1: 1}, call: nil, queue: make(chan int), word: "hi"}
	object.deep.deeper.deepest.bit = true
	subject := subjectOf(tower, object)
	shown := Inspector{Visible: true}
	shown.BeforeTick(subject.Scene)
	shown.ChooseNext(-1, subject)
	for _, want := range []string{"friend\n→ [0] Tower", "nothing\nnil", "list\n2 elements", "word\n\"hi\"", "deeper\n"} {
		if !shown.look(t, subject).Says(want) {
			t.Errorf("no %q in\n%s", want, shown.look(t, subject).Words())
		}
	}
}

func TestThePanelMovesToTheOtherSide(t *testing.T) {
	var shown Inspector
	button, _ := shown.look(t, subjectOf()).Find("move right →")
	if shown.Click(button, subjectOf()); shown.Covers(button, subjectOf()) || !shown.Covers(mathutil.Vector{X: 1100, Y: button.Y}, subjectOf()) {
		t.Error("it does not")
	}
}
