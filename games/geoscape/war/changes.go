package war

import (
	"fmt"
	"slices"

	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/war/research"
)

// Change is one thing that a research project has improved, in words for the player.
type Change struct {
	What, Before, After string
}

// LatestChanges returns what the project that was finished last has changed. It
// asks the rules with and without that project, so it cannot differ from them.
func (u *Upgrades) LatestChanges() (changes []Change) {
	done := u.lab.Done
	earlier := &Upgrades{lab: &research.Lab{Done: done[:max(len(done)-1, 0)]}}
	before := earlier.abilities()
	for index, now := range u.abilities() {
		if now != before[index] {
			changes = append(changes, Change{What: now.what, Before: before[index].value, After: now.value})
		}
	}
	return changes
}

// ability is one thing that research can improve, and how good it is.
type ability struct {
	what, value string
}

func (u *Upgrades) abilities() []ability {
	return slices.Concat(u.craftAbilities(), u.baseAbilities())
}

func (u *Upgrades) craftAbilities() []ability {
	wins := func(class combat.Class) string {
		return fmt.Sprintf("%.0f%%", 100*u.Fight(&Saucer{Class: class}).Odds()[combat.Won])
	}
	return []ability{
		{"An interceptor's armour", fmt.Sprint(u.armour())},
		{"An interceptor beats a raider", wins(combat.Raider)},
		{"An interceptor beats a destroyer", wins(combat.Destroyer)},
		{"A bomb's damage", fmt.Sprint(u.BombDamage())},
		{"Hours to rearm a craft", fmt.Sprint(Hours(u.rearmTicks()))},
		{"A troop lander's speed", fmt.Sprint(u.speed(Lander))},
		{"Terrain slows troops", yesOrNo(!u.troopsHover())},
	}
}

func (u *Upgrades) baseAbilities() []ability {
	var towers defence.Setup
	u.armTowers(&towers)
	return []ability{
		{"A tower's missile speed", fmt.Sprint(towers.MissileSpeed)},
		{"A tower's blast radius", fmt.Sprint(towers.BlastRadius)},
		{"Towers cool faster", yesOrNo(towers.CoolsFaster)},
		{"Hits that a base's shield stops", fmt.Sprint(towers.Shield)},
		{"Terrain hides saucers", yesOrNo(!u.seesThroughCover())},
		{"A radar's chance in each sweep", fmt.Sprintf("%d%%", u.DetectionPercent(&Base{Radars: 1}))},
		{"You can research the mothership", yesOrNo(u.lab.AllowsOrbit())},
		{"You can attack the mothership", yesOrNo(u.reachesMothership())},
	}
}

func yesOrNo(isSo bool) string {
	if isSo {
		return "yes"
	}
	return "no"
}
