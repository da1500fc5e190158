package effects

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	nearMiss  = 2 * missilecommand.BlastRadius // a meteorite this near to a blast is named in the log
	minorMark = 0.7                            // the opacity that keeps a mark small on the timeline
)

// log writes on the inspector's timeline why a shot or a blast went as it did.
func (e *Effects) log(happening missilecommand.Happening) {
	switch happening.Kind {
	case missilecommand.Fired:
		e.stage.Mark(whyFired(e.battle, happening.Position), art.Accent.Faded(minorMark))
	case missilecommand.Refused:
		e.stage.Mark(whyRefused(e.battle), art.Warm.Faded(minorMark))
	case missilecommand.Blasted:
		e.logBlast(happening)
	case missilecommand.Landed:
		e.stage.Mark("life lost: a meteorite landed", art.Danger)
	case missilecommand.RoundBegan:
		e.stage.Mark("new round", art.Accent)
	}
}

// towersByDistance returns the towers, from the nearest to a point to the furthest.
func towersByDistance(battle *missilecommand.Battle, point mathutil.Vector) []*objects.Tower {
	return slices.SortedStableFunc(scene.All[*objects.Tower](battle.Scene()), func(a, b *objects.Tower) int {
		return cmp.Compare(mathutil.Distance(a.Position(), point), mathutil.Distance(b.Position(), point))
	})
}

func whyFired(battle *missilecommand.Battle, muzzle mathutil.Vector) string {
	fired, towers := towersByDistance(battle, muzzle)[0], towersByDistance(battle, battle.Cursor())
	switch slices.Index(towers, fired) {
	case 0:
		return fmt.Sprintf("%s tower fired: it was the nearest, %.0f away", sideOf(fired), mathutil.Distance(fired.Position(), battle.Cursor()))
	case 1:
		return fmt.Sprintf("%s tower fired: %s", sideOf(fired), whyNot(towers[0]))
	default:
		return fmt.Sprintf("%s tower fired: %s; the %s too, for %s", sideOf(fired), whyNot(towers[0]), sideOf(towers[1]), timeToCool(towers[1]))
	}
}

func whyNot(nearer *objects.Tower) string {
	return fmt.Sprintf("the %s was nearer, but cooling for %s", sideOf(nearer), timeToCool(nearer))
}

func whyRefused(battle *missilecommand.Battle) string {
	soonest := slices.MinFunc(towersByDistance(battle, battle.Cursor()), func(a, b *objects.Tower) int {
		return cmp.Compare(a.CoolingTicks(), b.CoolingTicks())
	})
	return fmt.Sprintf("no tower was ready: the %s was cooling for %s more", sideOf(soonest), timeToCool(soonest))
}

func sideOf(tower *objects.Tower) string {
	return []string{"left", "middle", "right"}[1+cmp.Compare(tower.Position().X, scene.Width/2)]
}

// timeToCool rounds up, so that it never says 0.0 s.
func timeToCool(tower *objects.Tower) string {
	return fmt.Sprintf("%.1f s", math.Ceil(10*float64(tower.CoolingTicks())/scene.TicksPerSecond)/10)
}

// logBlast numbers a meteorite as the inspector does: by its index in the scene.
func (e *Effects) logBlast(blast missilecommand.Happening) {
	lines, nearest := 0, math.Inf(1)
	if blast.Kills > 0 {
		e.stage.Mark(fmt.Sprintf("blast caught %d", blast.Kills), art.Good.Faded(minorMark))
		lines++
	}
	for index, object := range slices.Collect(scene.All[scene.SceneObject](e.battle.Scene())) {
		meteorite, isEnemy := object.(objects.Enemy)
		if !isEnemy {
			continue
		}
		distance := mathutil.Distance(meteorite.Position(), blast.Position)
		nearest = min(nearest, distance)
		if distance <= nearMiss {
			const why = "meteorite %d survived: %.1f from the blast, radius %d"
			e.stage.Mark(fmt.Sprintf(why, index, math.Ceil(10*distance)/10, missilecommand.BlastRadius), art.Warm.Faded(minorMark))
			lines++
		}
	}
	if lines == 0 {
		e.stage.Mark("blast caught nothing: "+whyMissed(nearest), art.Muted.Faded(minorMark))
	}
}

func whyMissed(nearest float64) string {
	if math.IsInf(nearest, 1) {
		return "there was no meteorite"
	}
	return fmt.Sprintf("the nearest was %.0f away, radius %d", nearest, missilecommand.BlastRadius)
}
