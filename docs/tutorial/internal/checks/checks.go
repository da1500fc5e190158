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
func battleWith(t *testing.T, exercise workshop.Exercise) (*missilecommand.Battle, scene.SceneObject) {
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

func demand(t *testing.T, holds bool, complaint string, values ...any) {
	t.Helper()
	if !holds {
		t.Fatalf(complaint, values...)
	}
}

// Balloon checks that the balloon drifts, pops and leaves.
func Balloon(t *testing.T, exercise workshop.Exercise) {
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
	battle.Blast(position().Add(mathutil.Vector{Y: missilecommand.BlastRadius / 2}))
	wait(battle, 2)
	demand(t, !balloon.Alive(), "An explosion that reaches the balloon should pop it.")
	battle, balloon = battleWith(t, exercise)
	wait(battle, 40*second)
	demand(t, !balloon.Alive(), "A balloon that has left the canvas should not be alive.")
}

// FourthTower checks that four towers stand apart on the ground, and all fire.
func FourthTower(t *testing.T, exercise workshop.Exercise) {
	t.Helper()
	battle, added := battleWith(t, exercise)
	tower, isTower := added.(*objects.Tower)
	demand(t, isTower, "The new object should be an *objects.Tower, but it is a %T.", added)
	at := tower.Position()
	demand(t, at.Y == missilecommand.GroundLevel-objects.TowerHeight, "The tower is at y = %.0f. To stand on the ground, it must be TowerHeight above GroundLevel.", at.Y)
	demand(t, missilecommand.Sky().Contains(at), "The tower is outside the canvas, at x = %.0f.", at.X)
	neighbour := scene.Nearest(battle.Scene(), at, func(other *objects.Tower) bool { return other != tower })
	demand(t, mathutil.Distance(at, neighbour.Position()) >= 2*objects.TowerHeight, "The tower is too near the one at x = %.0f.", neighbour.Position().X)
	for range 5 {
		battle.HandleEvent(scenetest.Click(scene.Canvas().Center()))
	}
	fired := scene.Count[*objects.Missile](battle.Scene())
	demand(t, fired == 4, "Five quick clicks should fire four missiles, but they fired %d.", fired)
}

// Splitter checks that a splitter becomes two meteorites, and looks unlike them.
func Splitter(t *testing.T, exercise workshop.Exercise) {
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
		demand(t, half.Destination().Y == missilecommand.GroundLevel && half.Speed() > 0, "Each half should fly to a point whose y is GroundLevel.")
	}
	demand(t, halves[0].Destination() != halves[1].Destination(), "The halves should fly to different points.")
	demand(t, !looksPlain, "The splitter looks like a plain meteorite. Give it a Draw of its own.")
}

// Shield checks that the shield stops one enemy in ten seconds, and shows when it can.
func Shield(t *testing.T, exercise workshop.Exercise) {
	t.Helper()
	battle, shield := battleWith(t, exercise)
	hover := func(height float64) *objects.Meteorite {
		at := mathutil.Vector{X: scene.Width / 2, Y: missilecommand.GroundLevel - height}
		meteorite := objects.NewMeteorite(at, at, 0)
		battle.Scene().Add(&meteorite)
		return &meteorite
	}
	outside := hover(190)
	wait(battle, 2)
	demand(t, outside.Alive(), "A meteorite outside the dome should be left alone.")
	charged := scenetest.Look(t, shield).Shapes
	demand(t, len(charged) > 0, "The shield draws nothing.")
	first, next := hover(170), hover(170)
	wait(battle, 2)
	demand(t, !first.Alive() || !next.Alive(), "A meteorite inside the dome should be destroyed.")
	demand(t, !slices.Equal(charged, scenetest.Look(t, shield).Shapes), "The shield should look different while it recharges.")
	wait(battle, 9*second)
	demand(t, first.Alive() || next.Alive(), "The shield should stop only one meteorite in ten seconds.")
	wait(battle, 2*second)
	demand(t, !first.Alive() && !next.Alive(), "After ten seconds the shield should work again.")
}
