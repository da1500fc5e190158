package geoscape

import (
	"missile-command/scene"
)

// launchAutomatically sends one craft after each detected saucer. Raids come
// first, so that no bomber is spent on a wreck while a nation is in danger, and
// a wreck is salvaged rather than bombed if a lander is ready.
func (w *War) launchAutomatically() {
	if w.manual {
		return
	}
	w.launchAgainst(landed, Bomber)
	w.launchAgainst(flying, Interceptor)
	w.launchAgainst(crashed, Lander)
	w.launchAgainst(crashed, Bomber)
}

func (w *War) launchAgainst(state saucerState, kind Item) {
	for saucer := range scene.All[*Saucer](&w.scene) {
		if saucer.state != state || !saucer.detected || saucer.pursued() {
			continue
		}
		if craft := w.craftFor(saucer, kind); craft != nil && craft.goesUnordered(saucer) {
			craft.launch(saucer)
		}
	}
}

// goesUnordered leaves to the player, in the war mode, a risky fight and the bombing of a
// wreck. Once a recovery ship is on its way, a bomber goes for the wreck after all.
func (c *Craft) goesUnordered(saucer *Saucer) bool {
	wastesSupplies := c.base.war.conflict != nil && c.kind == Bomber && saucer.state == crashed && saucer.stateTicks < signalTicks
	return !wastesSupplies && !c.isTooRisky(saucer)
}

// craftFor returns the nearest craft of a kind that could set out after saucer
// now, or nil.
func (w *War) craftFor(saucer *Saucer, kind Item) *Craft {
	return scene.Nearest(&w.scene, saucer.position, func(craft *Craft) bool {
		return craft.kind == kind && craft.state == ready && craft.hasContact(saucer)
	})
}

// sortieObstacle says why no craft of a kind can be sent after saucer, or is
// empty if one can.
func (w *War) sortieObstacle(saucer *Saucer, kind Item) string {
	switch {
	case !w.nearestRadar(saucer.position).covers(saucer.position):
		return "Out of radar range"
	case w.craftFor(saucer, kind) == nil:
		return "None is ready at a base in range"
	default:
		return ""
	}
}
