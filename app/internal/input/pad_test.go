package input

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func stickDown(depth float64) scene.Event {
	return scene.Event{Kind: scene.StickMoved, Position: mathutil.Vector{Y: depth}}
}

func TestAStickPressesOnceAndRepeatsUntilReleased(t *testing.T) {
	var pad Pad
	presses := 0
	for _, depth := range []float64{0.3, 0.7, 0.5, 0.9} {
		if press, ok := pad.HandleEvent(stickDown(depth)); ok && press == scenetest.Press(scene.StickDown) {
			presses++
		}
	}
	repeats := func() (count int) {
		for range firstRepeatTicks + repeatTicks {
			if _, ok := pad.Update(); ok {
				count++
			}
		}
		return count
	}
	held := repeats()
	if pad.HandleEvent(stickDown(0)); presses != 1 || held != 2 || repeats() != 0 {
		t.Errorf("%d presses and %d repeats", presses, held)
	}
}
