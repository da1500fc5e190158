package main

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestOnlyANearBlastPopsTheBalloon(t *testing.T) {
	for aim, want := range map[mathutil.Vector]int{{X: 120, Y: 200}: 0, {X: 400, Y: 200}: 1} {
		battle := newBattle()
		battle.HandleEvent(scenetest.Click(aim))
		for range 2 * scene.TicksPerSecond {
			battle.Update(scene.Step)
			scenetest.Look(t, battle)
		}
		if got := scene.Count[*Balloon](battle.Scene()); got != want {
			t.Errorf("a shot at %v leaves %d balloons", aim, got)
		}
	}
}
