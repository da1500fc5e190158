package inspector

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// caption is a note just where the tower's label would rather stand.
type caption struct{}

func (caption) Draw(target scene.RenderTarget) {
	target.DrawText(art.Note("a note of the game's", 610, 376, art.Ink))
}

type overlay struct {
	Inspector
	world scene.Scene
	notes scene.Drawable
}

func (o *overlay) Draw(target scene.RenderTarget) {
	o.Inspector.Draw(target, &o.world, scene.View{Zoom: 1}, o.notes, 0)
}

func TestALabelGivesWayToTheGamesNotes(t *testing.T) {
	var shown overlay
	shown.world.Add(objects.NewTower(mathutil.Vector{X: 600, Y: 400}))
	alone, _ := scenetest.Look(t, &shown).Find("[0]")
	shown.notes = caption{}
	picture := scenetest.Look(t, &shown)
	if beside, found := picture.Find("[0]"); !found || !picture.Says("a note") || alone.X < 600 || beside.X > 600 {
		t.Errorf("the label stands at %v alone, and at %v beside the note", alone, beside)
	}
}
