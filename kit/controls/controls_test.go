package controls

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func stick(x, y float64) scene.Event {
	return scene.Event{Kind: scene.StickMoved, Position: mathutil.Vector{X: x, Y: y}}
}

func TestThePointerMovesWhileAKeyIsHeldAndClicksWhereItIs(t *testing.T) {
	for _, letGo := range []scene.Event{scenetest.Release(scene.KeyLeft), {Kind: scene.FocusLost}} {
		pointer := NewPointer(mathutil.Vector{}, scene.Canvas())
		pointer.Translate(scenetest.Move(mathutil.Vector{X: 50, Y: 70}))
		pointer.Translate(scenetest.Press(scene.KeyLeft))
		for range scene.TicksPerSecond {
			pointer.Update()
		}
		pointer.Translate(letGo)
		_, moved := pointer.Update()
		if click, _ := pointer.Translate(scenetest.Press(scene.PadA)); moved || click != scenetest.Click(mathutil.Vector{Y: 70}) {
			t.Errorf("moved %t, then %+v", moved, click)
		}
	}
}

func TestSteeringIsNoFasterOnADiagonal(t *testing.T) {
	var steering Steering
	for _, event := range []scene.Event{scenetest.Press("w"), scenetest.Press(scene.PadRight), stick(1, -1)} {
		steering.HandleEvent(event)
	}
	if got := steering.Direction(); mathutil.Distance(got, mathutil.Heading(-45)) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
