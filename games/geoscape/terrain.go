package geoscape

import (
	"missile-command/games/geoscape/internal/research"
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
)

// Terrain matters only in the war mode.

const (
	hiddenShare      = 3 // what is hidden is found this many times less often
	alienLandPercent = 50
)

func (w *War) terrainAt(place mathutil.Vector) world.Terrain {
	if w.nationAt(place) == nil {
		return world.Sea
	}
	return w.world.Terrain.At(cellAt(place))
}

func (w *War) isAlienLand(place mathutil.Vector) bool {
	nation := w.nationAt(place)
	return nation != nil && nation.Terraformed() == 1
}

// isHidden reports whether the saucer has landed in forest or mountain, or flies over the aliens' own land.
func (s *Saucer) isHidden() bool {
	w := s.war
	if w.conflict == nil || w.knows(research.Sensors) {
		return false
	}
	terrain := w.terrainAt(s.position)
	return (s.state == landed && (terrain == world.Forest || terrain == world.Mountain)) || (s.state == flying && w.isAlienLand(s.position))
}

// workTicks returns how long troops need at a place, for work that takes so long on open ground.
func (w *War) workTicks(place mathutil.Vector, ticks int) int {
	switch terrain := w.terrainAt(place); {
	case w.conflict == nil || w.knows(research.Hover):
		return ticks
	case terrain == world.Forest:
		return ticks * 3 / 2
	case terrain == world.Mountain:
		return ticks * 2
	default:
		return ticks
	}
}

// entryPoint returns where a new saucer starts: at the edge of the map, or often in the aliens' own land if they have any.
func (w *War) entryPoint() mathutil.Vector {
	edge := nearestEdge(w.randomPlace(MapArea()))
	if w.conflict == nil {
		return edge
	}
	if capital := PlaceOf(w.nations[w.random.IntN(len(w.nations))].Capital()); w.isAlienLand(capital) && w.chance(alienLandPercent) {
		return capital
	}
	return edge
}
