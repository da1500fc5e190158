package stage

import (
	"testing"

	"missile-command/internal/scenetest"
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
	for range 100 {
		stage.Sparks(mathutil.Vector{}, 100, 50, scene.White)
		stage.Float(mathutil.Vector{}, scene.White, "+5")
		stage.Shake(1000)
	}
	if picture := scenetest.Look(t, stage); len(picture.Shapes) != maxParticles || len(picture.Texts) != maxLabels {
		t.Errorf("%d shapes and %d texts", len(picture.Shapes), len(picture.Texts))
	}
	for range scene.TicksPerSecond {
		stage.Update()
	}
	if !stage.Still() {
		t.Error("not still after a second")
	}
}
