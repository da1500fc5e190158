package war

import (
	"iter"
	"math"
	"slices"

	"missile-command/mathutil"
)

// Unit is a [*Base], a [*Craft], a [*Saucer] or a [*Rescuer].
type Unit interface {
	// Position returns where the unit is, on the map.
	Position() mathutil.Vector
	// Alive reports whether the unit still takes part in the war.
	Alive() bool

	saved(units []Unit) savedUnit
}

// Units is all that stands on the map or flies over it.
type Units struct {
	List []Unit // the oldest first, which is the order in which they act. It may hold dead ones.
}

func (u *Units) add(unit Unit) { u.List = append(u.List, unit) }

func (u *Units) removeDead() {
	u.List = slices.DeleteFunc(u.List, func(unit Unit) bool { return !unit.Alive() })
}

// all yields the living units that are a T, in order.
func all[T any](units *Units) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, unit := range units.List {
			if match, ok := unit.(T); ok && unit.Alive() && !yield(match) {
				return
			}
		}
	}
}

// All yields the living units, in order.
func (u *Units) All() iter.Seq[Unit] { return all[Unit](u) }

// Craft yields the player's craft.
func (u *Units) Craft() iter.Seq[*Craft] { return all[*Craft](u) }

// Saucers yields the saucers and the wrecks, detected or not.
func (u *Units) Saucers() iter.Seq[*Saucer] { return all[*Saucer](u) }

// Rescuers yields the recovery ships.
func (u *Units) Rescuers() iter.Seq[*Rescuer] { return all[*Rescuer](u) }

func (u *Units) saucerCount() int { return len(slices.Collect(u.Saucers())) }

// Nearest returns the T that is nearest to place, of those that qualify, or nil
// if none does. Of two that are equally near, it returns the older.
func Nearest[T Unit](units *Units, place mathutil.Vector, qualifies func(T) bool) T {
	var nearest T
	shortest := math.Inf(1)
	for unit := range all[T](units) {
		if distance := mathutil.Distance(unit.Position(), place); distance < shortest && qualifies(unit) {
			nearest, shortest = unit, distance
		}
	}
	return nearest
}

// IsPursued reports whether some craft is after saucer.
func (u *Units) IsPursued(saucer *Saucer) bool {
	for craft := range u.Craft() {
		if craft.Target == saucer {
			return true
		}
	}
	return false
}

// change is the only way to another state of a saucer. Whoever was after it wanted
// it as it was, so all are called off here, and none can pursue what is gone.
func (u *Units) change(saucer *Saucer, state SaucerState) {
	saucer.State, saucer.StateTicks = state, 0
	saucer.stop()
	u.callOffCraft(saucer)
	for rescuer := range u.Rescuers() {
		if rescuer.wreck == saucer {
			rescuer.leave()
		}
	}
}

func (u *Units) callOffCraft(saucer *Saucer) {
	for craft := range u.Craft() {
		if craft.Target == saucer {
			craft.turnHome()
		}
	}
}
