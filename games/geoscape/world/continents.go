package world

import (
	"image"
	"math/rand/v2"
)

// Lengths are shares of the map's height.
const (
	fewestCenters = 3
	mostCenters   = 5
	centerMargin  = one * 22 / 100 // no centre is nearer to the edge
	centerTries   = 14             // a centre is the loneliest of this many
	smallestCore  = one * 13 / 100
	largestCore   = one * 22 / 100
	lobes         = 3 // the peninsulas of a continent
	lobeReach     = one * 21 / 100
	rimWidth      = one * 16 / 100
	warpStrength  = one * 22 / 100
)

// What each part adds to a height, where the middle of a continent adds one.
const (
	noiseStrength = one * 62 / 100
	ridgeStrength = one * 55 / 100
	straitDepth   = one * 85 / 100
	rimDepth      = one * 120 / 100
)

// dome is a round swelling of the ground.
type dome struct {
	center    spot
	tightness fixed // one over the square of its radius
}

func newDome(center spot, radius fixed) dome {
	return dome{center, one * one / radius.squared()}
}

// continent is a core and its lobes.
type continent [1 + lobes]dome

// pull is one in the middle of a dome, a half at its radius, and fades beyond.
func (c *continent) pull(place spot) fixed {
	nearest := place.squaredDistance(c[0].center).times(c[0].tightness)
	for _, lobe := range c[1:] {
		nearest = min(nearest, place.squaredDistance(lobe.center).times(lobe.tightness))
	}
	return one * one / (one + nearest)
}

// placeContinents puts the centres far apart on purpose: noise alone gives
// either one blob or strings.
func placeContinents(corner spot, random *rand.Rand) []continent {
	var continents []continent
	for range fewestCenters + random.IntN(mostCenters-fewestCenters+1) {
		center, radius := loneliestSpot(continents, corner, random), between(random, smallestCore, largestCore)
		next := continent{newDome(center, radius)}
		for lobe := range lobes {
			at := spot{center.x + between(random, -lobeReach, lobeReach), center.y + between(random, -lobeReach, lobeReach)}
			next[1+lobe] = newDome(at, between(random, radius/3, 2*radius/3))
		}
		continents = append(continents, next)
	}
	return continents
}

func loneliestSpot(others []continent, corner spot, random *rand.Rand) spot {
	var best spot
	widest := fixed(-1)
	for range centerTries {
		try := spot{between(random, centerMargin, corner.x-centerMargin), between(random, centerMargin, corner.y-centerMargin)}
		gap := corner.squaredDistance(spot{})
		for _, other := range others {
			gap = min(gap, try.squaredDistance(other[0].center))
		}
		if gap > widest {
			best, widest = try, gap
		}
	}
	return best
}

// raiseContinents returns plain noise, and the same noise over continents.
func raiseContinents(size image.Point, random *rand.Rand) (plain, raised Grid[int32]) {
	corner := spotOf(size.Sub(image.Pt(1, 1)), size)
	continents := placeContinents(corner, random)
	ground, ridges := newNoise(random, 6, 6), newNoise(random, 4, 3)
	warpX, warpY := newNoise(random, 3, 3), newNoise(random, 3, 3)
	plain, raised = newGrid[int32](size), newGrid[int32](size)
	for index := range raised.Cells {
		place := spotOf(raised.point(index), size)
		warp := spot{warpX.at(place), warpY.at(place)}
		warped := spot{place.x + warp.x.times(warpStrength), place.y + warp.y.times(warpStrength)}
		bumps := ground.at(place).times(noiseStrength)
		height := bumps + swell(continents, warped) - rim(place, corner, warp.x+warp.y)
		plain.Cells[index], raised.Cells[index] = int32(bumps), int32(height+mountainRange(ridges, place, height))
	}
	return plain, raised
}

// swell is the pull of the nearest continent. Where a second pulls as hard, the
// two cancel, which keeps a strait open between them.
func swell(continents []continent, place spot) fixed {
	var first, second fixed
	for index := range continents {
		pull := continents[index].pull(place)
		first, second = max(first, pull), max(second, min(first, pull))
	}
	const plateau = one * 62 / 100 // above this the ground levels off
	swell := first - second.times(straitDepth)
	return min(swell, plateau+(swell-plateau)/5)
}

// rim is how far the ground sinks near the edge of the map. Elsewhere it is
// zero. The wobble varies its width, or coasts would run along the edge.
func rim(place, corner spot, wobble fixed) fixed {
	width := rimWidth.times(max(one+wobble, one/3))
	nearness := func(gap fixed) fixed { return (one - gap*one/width).clamped().squared() }
	return (nearness(min(place.x, corner.x-place.x)) + nearness(min(place.y, corner.y-place.y))).times(rimDepth)
}

// mountainRange rises along the winding lines where noise crosses zero, on
// ground that is already high.
func mountainRange(ridges *noise, place spot, height fixed) fixed {
	const foothills, narrowness = one * 35 / 100, 5
	if height <= foothills {
		return 0
	}
	value := ridges.at(place)
	crest := (one - narrowness*max(value, -value)).clamped().squared()
	return crest.times((3 * (height - foothills)).clamped()).times(ridgeStrength)
}
