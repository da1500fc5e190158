// Package checks tells whether each exercise of the tutorial is done. It updates
// only the battle's Scene, so no storm gets in the way.
package checks

import (
	"math"
	"slices"
	"testing"

	"missile-command/docs/tutorial/internal/workshop"
	"missile-command/games/missilecommand"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const second = scene.TicksPerSecond

// battleWith returns a battle with the exercise, and the object that it added.
func battleWith(t testing.TB, exercise workshop.Exercise) (*missilecommand.Battle, scene.SceneObject) {
	t.Helper()
	const towers = 3
	battle := missilecommand.NewBattle(1, missilecommand.Extras{Towers: true}, nil)
	exercise(battle)
	all := slices.Collect(scene.All[scene.SceneObject](battle.Scene()))
	if len(all) == towers {
		t.Fatal("Nothing has been added to the scene yet.")
	}
	return battle, all[towers]
}

func wait(battle *missilecommand.Battle, ticks int) {
	for range ticks {
		battle.Scene().Update(scene.Step)
	}
}

func demand(t testing.TB, holds bool, complaint string, values ...any) {
	t.Helper()
	if !holds {
		t.Fatalf(complaint, values...)
	}
}

// Balloon checks that the balloon drifts, pops and leaves.
func Balloon(t testing.TB, exercise workshop.Exercise) {
	t.Helper()
	battle, balloon := battleWith(t, exercise)
	position := balloon.(scene.Placed).Position
	start := position()
	wait(battle, second)
	moved := position().X - start.X
	demand(t, math.Abs(moved-40) < 1, "In one second the balloon should move 40 to the right, but it moved %.0f.", moved)
	battle.Blast(position().Add(mathutil.Vector{Y: 2 * missilecommand.BlastRadius}))
	wait(battle, 2)
	demand(t, balloon.Alive(), "An explosion that is far away should not pop the balloon.")
	battle.Blast(position().Add(mathutil.Vector{X: missilecommand.BlastRadius + 10}))
	wait(battle, second)
	demand(t, balloon.Alive(), "The balloon drifted into the smoke of a miss, and popped. Smoke is harmless: ask explosion.Flashing().")
	battle.Blast(position().Add(mathutil.Vector{Y: missilecommand.BlastRadius / 2}))
	wait(battle, 2)
	demand(t, !balloon.Alive(), "An explosion that reaches the balloon should pop it. "+
		"Check that scene.All[*objects.Explosion] has its *, that you set b.popped, and that Alive still looks at it.")
	battle, balloon = battleWith(t, exercise)
	wait(battle, 40*second)
	demand(t, !balloon.Alive(), "A balloon that has left the canvas should not be alive.")
}

// FourthTower checks that four towers stand apart on the ground, and all fire.
func FourthTower(t testing.TB, exercise workshop.Exercise) {
	t.Helper()
	battle, added := battleWith(t, exercise)
	tower, isTower := added.(*objects.Tower)
	demand(t, isTower, "The new object should be an *objects.Tower, but it is a %T.", added)
	at := tower.Position()
	demand(t, at.Y == missilecommand.GroundLevel-objects.TowerHeight, "The tower is at y = %.0f. To stand on the ground, it must be at missilecommand.GroundLevel - objects.TowerHeight.", at.Y)
	demand(t, missilecommand.Sky().Contains(at), "The tower is outside the canvas, at x = %.0f. The canvas is %d wide.", at.X, scene.Width)
	neighbour := scene.Nearest(battle.Scene(), at, func(other *objects.Tower) bool { return other != tower })
	demand(t, mathutil.Distance(at, neighbour.Position()) >= 2*objects.TowerHeight, "The tower is too near the one at x = %.0f.", neighbour.Position().X)
	for range 5 {
		battle.HandleEvent(scenetest.Click(scene.Canvas().Center()))
	}
	fired := scene.Count[*objects.Missile](battle.Scene())
	demand(t, fired == 4, "Five quick clicks should fire four missiles, but they fired %d.", fired)
}

// Splitter checks that a splitter becomes two meteorites, and looks unlike them.
func Splitter(t testing.TB, exercise workshop.Exercise) {
	t.Helper()
	battle, _ := battleWith(t, exercise)
	wait(battle, second)
	enemies := slices.Collect(scene.All[objects.Enemy](battle.Scene()))
	demand(t, len(enemies) == 1, "After one second there should be one enemy, the splitter, but there are %d.", len(enemies))
	splitter := enemies[0]
	plain := objects.NewMeteorite(mathutil.Vector{X: 900}, splitter.Destination(), splitter.Speed())
	for range second - 1 {
		plain.Update(scene.Step)
	}
	looksPlain := slices.Equal(scenetest.Look(t, splitter).Shapes, scenetest.Look(t, &plain).Shapes)
	wait(battle, 3*second)
	halves := slices.Collect(scene.All[*objects.Meteorite](battle.Scene()))
	demand(t, len(halves) >= 2, "Below splitLevel there should be two meteorites, but there are %d.", len(halves))
	demand(t, !splitter.Alive() && len(halves) == 2, "The splitter should be destroyed when it splits, or it splits again in every tick.")
	for _, half := range halves {
		demand(t, half.Origin() == splitter.Position(), "Each half should start where the splitter is.")
		goal := half.Destination()
		demand(t, goal.Y == missilecommand.GroundLevel, "Each half should fly to a point whose y is missilecommand.GroundLevel, but one flies to y = %.0f.", goal.Y)
		demand(t, goal.X >= 0 && goal.X <= scene.Width, "Each half should land between x = 0 and x = %d, but one lands at x = %.0f.", scene.Width, goal.X)
		demand(t, half.Speed() > 0, "Each half needs a speed above 0, such as s.Speed().")
	}
	demand(t, halves[0].Destination() != halves[1].Destination(), "The halves should fly to different points.")
	demand(t, !looksPlain, "The splitter looks like a plain meteorite. Give it a Draw of its own.")
}
