package pickup

import (
	"slices"

	"missile-command/scene"
)

// A collector that works by itself drives at this share of its top speed.
const helperThrottle = 0.4

// steerHelpers gives every collector but the active one its next goal.
func (g *Game) steerHelpers() {
	for _, helper := range g.collectors {
		if helper == g.Active() {
			continue
		}
		helper.errand = g.freeTargetFor(helper)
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

// freeTargetFor returns the nearest target that helper can take and no other is
// fetching, or nil.
func (g *Game) freeTargetFor(helper *Collector) *Target {
	return scene.Nearest(&g.scene, helper.position, func(target *Target) bool {
		return helper.canPickUp(target) && !g.fetchedByAnother(target, helper)
	})
}

// fetchedByAnother reports whether target is the errand of any collector but helper.
func (g *Game) fetchedByAnother(target *Target, helper *Collector) bool {
	return slices.ContainsFunc(g.collectors, func(other *Collector) bool { return other != helper && other.errand == target })
}
