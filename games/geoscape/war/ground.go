package war

import (
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
)

// Ground is what the terrain does to saucers and troops.
type Ground struct {
	matters bool // only in the war mode

	nations  *Nations
	upgrades *Upgrades
}

// Hides reports whether saucer has landed in forest or mountain, or flies over the aliens' own land.
func (g *Ground) Hides(saucer *Saucer) bool {
	if !g.matters || g.upgrades.seesThroughCover() {
		return false
	}
	if saucer.State == Landed {
		terrain := g.nations.terrainAt(saucer.position)
		return terrain == world.Forest || terrain == world.Mountain
	}
	return saucer.State == Flying && g.nations.isAlienLand(saucer.position)
}

func (g *Ground) isLand(place mathutil.Vector) bool { return g.nations.At(place) != nil }

// workTicks returns how long troops need at a place, for work that takes so long on open ground.
func (g *Ground) workTicks(place mathutil.Vector, ticks int) int {
	switch terrain := g.nations.terrainAt(place); {
	case !g.matters || g.upgrades.troopsHover():
		return ticks
	case terrain == world.Forest:
		return ticks * 3 / 2
	case terrain == world.Mountain:
		return ticks * 2
	default:
		return ticks
	}
}
