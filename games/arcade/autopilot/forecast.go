package autopilot

import (
	"missile-command/games/arcade"
	"missile-command/mathutil"
	"missile-command/scene"
)

// goalOf returns where an enemy is bound, whatever detour it is on.
func goalOf(enemy arcade.Enemy) mathutil.Vector {
	if weapon, ok := enemy.(arcade.Weapon); ok {
		return weapon.Target().Position()
	}
	return enemy.Destination()
}

// positionAfter returns where an enemy will be if it flies straight.
func positionAfter(enemy arcade.Enemy, ticks float64) mathutil.Vector {
	return mathutil.MoveTowards(enemy.Position(), goalOf(enemy), enemy.Speed()*ticks*scene.Step)
}

// isDoomed reports whether an enemy is heading into a blast, or into one that
// a shot is about to make. A smart bomb would dodge any but a new one.
func isDoomed(enemy arcade.Enemy, sky *scene.Scene) bool {
	const tooLateToDodge, wholeLife = 8, 120 // ticks of a blast's age
	oldest := float64(wholeLife)
	if _, dodges := enemy.(*arcade.SmartBomb); dodges {
		oldest = tooLateToDodge
	}
	for blast := range scene.All[*arcade.Blast](sky) {
		if blast.Lethal() && meets(enemy, blast.Position(), float64(blast.Age()), oldest) {
			return true
		}
	}
	for shot := range scene.All[*arcade.Shot](sky) {
		ticksToGo := mathutil.Distance(shot.Position(), shot.Destination()) / (shot.Speed() * scene.Step)
		if meets(enemy, shot.Destination(), -ticksToGo, oldest) {
			return true
		}
	}
	return false
}

// meets reports whether an enemy flies into a blast before that is oldest
// ticks old. A blast that is still to come has a negative age.
func meets(enemy arcade.Enemy, center mathutil.Vector, age, oldest float64) bool {
	const stride = 3 // ticks
	for then := max(age, 1); then <= oldest; then += stride {
		if mathutil.Distance(positionAfter(enemy, then-age), center) <= arcade.BlastRadius(then)+enemy.HitRadius() {
			return true
		}
	}
	return false
}
