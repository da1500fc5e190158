package effects

import (
	"slices"
	"testing"

	"missile-command/games/missilecommand"
	"missile-command/internal/scenetest"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

func loggedBattle() (*missilecommand.Battle, *[]string) {
	var lines []string
	extras := missilecommand.Extras{Towers: true}
	visuals := New(&stage.Stage{OnMark: func(what string, _ scene.Color) { lines = append(lines, what) }}, extras)
	battle := missilecommand.NewBattle(1, extras, visuals.Handle)
	visuals.Watch(battle)
	lines = nil
	return battle, &lines
}

func TestTheLogSaysWhyATowerFired(t *testing.T) {
	battle, lines := loggedBattle()
	click := scenetest.Click(mathutil.Vector{X: 500, Y: 0})
	battle.HandleEvent(click)
	for range objects.CooldownTicks * 6 / 10 {
		battle.Update(scene.Step)
	}
	for range 3 {
		battle.HandleEvent(click)
	}
	want := []string{
		"middle tower fired: it was the nearest, 592 away",
		"left tower fired: the middle was nearer, but cooling for 0.4 s",
		"right tower fired: the middle was nearer, but cooling for 0.4 s; the left too, for 1.0 s",
		"no tower was ready: the middle was cooling for 0.4 s more",
	}
	if !slices.Equal(*lines, want) {
		t.Errorf("the log is %q", *lines)
	}
}

func TestTheLogSaysWhyAMeteoriteSurvived(t *testing.T) {
	for distance, want := range map[float64]string{
		55:    "blast caught 1",
		55.01: "meteorite 3 survived: 55.1 from the blast, radius 55",
		62.5:  "meteorite 3 survived: 62.5 from the blast, radius 55",
		200:   "blast caught nothing: the nearest was 200 away, radius 55",
	} {
		battle, lines := loggedBattle()
		scene.Spawn(battle.Scene(), objects.NewMeteorite(mathutil.Vector{X: distance}, mathutil.Vector{Y: 600}, 0))
		if battle.Blast(mathutil.Vector{}); !slices.Equal(*lines, []string{want}) {
			t.Errorf("at %g the log is %q", distance, *lines)
		}
	}
}
