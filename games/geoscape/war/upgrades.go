package war

import (
	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/war/research"
)

// Upgrades is what each research project does. No other rule asks the
// laboratory what is done, so a new project needs a method here and a caller of it.
// Its reveal needs a line in changes.go.
type Upgrades struct {
	lab *research.Lab
}

// upgraded returns the second value once a project is done, and the first until then.
func upgraded[T int | float64](u *Upgrades, project research.Project, before, after T) T {
	if u.lab.Has(project) {
		return after
	}
	return before
}

// Fight returns how a fight would begin between saucer and an interceptor that has just left its hangar.
func (u *Upgrades) Fight(saucer *Saucer) combat.Fight {
	return combat.Fight{
		Class:      saucer.Class,
		Hull:       saucer.Hull(),
		Armour:     u.armour(),
		Shots:      combat.Ammunition,
		HitPercent: upgraded(u, research.Guidance, 65, 90),
		Damage:     upgraded(u, research.Plasma, 1, 2),
	}
}

func (u *Upgrades) armour() int { return upgraded(u, research.Alloys, 3, 5) }

// BombDamage returns how much hull a bomb takes from a landed saucer.
func (u *Upgrades) BombDamage() int { return upgraded(u, research.Plasma, 3, 5) }

func (u *Upgrades) rearmTicks() int { return upgraded(u, research.Loaders, rearmTicks, rearmTicks/2) }

// speed is in map units per second of the war.
func (u *Upgrades) speed(kind Item) float64 {
	switch kind {
	case Interceptor:
		return 10
	case Bomber:
		return 5.5
	default:
		return upgraded(u, research.Hover, 4.5, 7)
	}
}

// DetectionPercent returns a base's chance, in each sweep, to find a saucer in its range.
func (u *Upgrades) DetectionPercent(base *Base) int {
	return upgraded(u, research.Signals, 3, 4) * base.Radars
}

func (u *Upgrades) seesThroughCover() bool { return u.lab.Has(research.Sensors) }

func (u *Upgrades) troopsHover() bool { return u.lab.Has(research.Hover) }

func (u *Upgrades) reachesMothership() bool { return u.lab.Has(research.Orbit) }

// armTowers gives a battle the weapons and the shield of a base.
func (u *Upgrades) armTowers(setup *defence.Setup) {
	setup.MissileSpeed = upgraded(u, research.Guidance, 620.0, 860)
	setup.BlastRadius = upgraded(u, research.Plasma, 50.0, 66)
	setup.CoolsFaster = u.lab.Has(research.Loaders)
	setup.Shield = upgraded(u, research.Alloys, 0, 3)
}
