package stage

import (
	"slices"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestACalmStageNeitherShakesNorFlashes(t *testing.T) {
	for _, calm := range []bool{false, true} {
		stage := New(nil, func() bool { return calm })
		stage.Shake(9)
		stage.Flash(mathutil.Vector{}, 50, scene.White)
		stage.Update()
		shakes, flashes := stage.View() != scene.View{Zoom: 1}, len(scenetest.Look(t, stage).Shapes) > 0
		if shakes == calm || flashes == calm {
			t.Errorf("calm %t: shakes %t, flashes %t", calm, shakes, flashes)
		}
	}
}

func TestEffectsAreBoundedAndDieAway(t *testing.T) {
	stage := &Stage{}
	for index := range 100 {
		stage.Sparks(mathutil.Vector{}, 100, 50, scene.White)
		stage.Float(mathutil.Vector{X: 30 * float64(index)}, scene.White, "+5")
		stage.Shake(1000)
	}
	if picture := scenetest.Look(t, stage); len(picture.Shapes) != maxParticles+maxLabels || len(picture.Texts) != maxLabels { // each text has a plate
		t.Errorf("%d shapes and %d texts", len(picture.Shapes), len(picture.Texts))
	}
	for range scene.TicksPerSecond {
		stage.Update()
	}
	if !stage.Still() {
		t.Error("not still after a second")
	}
}

func TestFloatingWordsStayOnTheCanvasAndOffEachOther(t *testing.T) {
	stage := &Stage{}
	for tick := range 120 {
		if stage.Update(); tick%7 == 0 {
			stage.Float(mathutil.Vector{X: 5, Y: 300}, scene.White, "GIANT BLASTS")
		}
		var places []mathutil.Rect
		for _, text := range scenetest.Look(t, stage).Texts {
			place := ui.Bounds(text).Inset(2)
			if place.X < 0 || slices.ContainsFunc(places, func(other mathutil.Rect) bool { return ui.Overlap(place, other) }) {
				t.Fatalf("at tick %d, %v meets one of %v", tick, place, places)
			}
			places = append(places, place)
		}
	}
}
