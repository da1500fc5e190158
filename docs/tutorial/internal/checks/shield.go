package checks

import (
	"slices"
	"testing"

	"missile-command/docs/tutorial/internal/workshop"
	"missile-command/games/missilecommand"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Heights over the dome's centre.
const insideDome, outsideDome = 170, 190

// otherEnemy is an Enemy but no Meteorite, as the splitter is.
type otherEnemy struct{ objects.Meteorite }

// Shield checks that the shield stops one enemy in ten seconds, and shows when it can.
func Shield(t testing.TB, exercise workshop.Exercise) {
	t.Helper()
	shieldStopsOnlyEnemiesInside(t, exercise)
	shieldRecharges(t, exercise)
}

func overCenter(height float64) mathutil.Vector {
	return mathutil.Vector{X: scene.Width / 2, Y: missilecommand.GroundLevel - height}
}

// hover adds a meteorite that stands still.
func hover(battle *missilecommand.Battle, height float64) *objects.Meteorite {
	return scene.Spawn(battle.Scene(), objects.NewMeteorite(overCenter(height), overCenter(height), 0))
}

func shieldStopsOnlyEnemiesInside(t testing.TB, exercise workshop.Exercise) {
	t.Helper()
	battle, _ := battleWith(t, exercise)
	inside, outside := overCenter(insideDome), hover(battle, outsideDome)
	missile := scene.Spawn(battle.Scene(), objects.NewMissile(inside, inside, 0))
	wait(battle, 2)
	demand(t, outside.Alive(), "The shield destroyed a meteorite outside the dome. The dome has its centre at (%d, %d), and the radius 180.", scene.Width/2, missilecommand.GroundLevel)
	demand(t, missile.Alive(), "The shield destroyed the player's own missile. Look only for an objects.Enemy.")
	enemy := scene.Spawn(battle.Scene(), otherEnemy{objects.NewMeteorite(inside, inside, 0)})
	wait(battle, 2)
	demand(t, !enemy.Alive(), "Any enemy inside the dome should be destroyed, a splitter too. Find it with scene.All[objects.Enemy], and call its Destroy.")
}

func shieldRecharges(t testing.TB, exercise workshop.Exercise) {
	t.Helper()
	battle, shield := battleWith(t, exercise)
	wait(battle, 2)
	charged := scenetest.Look(t, shield).Shapes
	demand(t, len(charged) > 0, "The shield draws nothing.")
	inSky := func(shape scene.Shape) bool { return shape.Center.Y-shape.Size.Y/2 < overCenter(insideDome).Y }
	demand(t, slices.ContainsFunc(charged, inSky), "The dome's top is not drawn. The upper half of a Ring is DrawArc(target, 180, 180).")
	first, next := hover(battle, insideDome), hover(battle, insideDome)
	wait(battle, 2)
	demand(t, !first.Alive() || !next.Alive(), "A meteorite inside the dome should be destroyed.")
	demand(t, first.Alive() || next.Alive(), "The shield destroyed two meteorites at once. After the first, set your counter and return. "+
		"Update must begin with (s *Shield), or it changes only a copy.")
	wait(battle, second)
	recharging := scenetest.Look(t, shield).Shapes
	wait(battle, 8*second)
	demand(t, first.Alive() || next.Alive(), "The shield works again too soon. Ten seconds are %d ticks.", 10*second)
	wait(battle, 2*second)
	demand(t, !first.Alive() && !next.Alive(), "After ten seconds the shield should work again.")
	demand(t, !slices.Equal(charged, recharging), "The shield should look different while it recharges.")
}
