package pickup

import (
	"math"

	"missile-command/mathutil"
)

// A collector that works by itself drives at this share of its top speed.
const helperThrottle = 0.4

// steerHelpers gives every collector but the active one its next goal.
func (g *Game) steerHelpers() {
	for _, helper := range g.collectors {
		if helper == g.Active() {
			continue
		}
		helper.errand = g.errandFor(helper)
		switch {
		case !g.helping:
			helper.drive(helper.position, 0)
		case helper.cargo != nil:
			helper.drive(LabPosition(), helperThrottle)
		case helper.errand != nil:
			helper.drive(helper.errand.position, helperThrottle)
		default:
			helper.drive(helper.home, helperThrottle)
		}
	}
}

// errandFor returns the nearest target that helper can take and no other is
// fetching, or nil.
func (g *Game) errandFor(helper *Collector) *Target {
	var nearest *Target
	shortest := math.Inf(1)
	for _, target := range g.targets {
		distance := mathutil.Distance(helper.position, target.position)
		if distance < shortest && helper.canPickUp(target) && !g.fetchedByAnother(target, helper) {
			nearest, shortest = target, distance
		}
	}
	return nearest
}

// fetchedByAnother reports whether target is the errand of any collector but helper.
func (g *Game) fetchedByAnother(target *Target, helper *Collector) bool {
	for _, other := range g.collectors {
		if other != helper && other.errand == target {
			return true
		}
	}
	return false
}
