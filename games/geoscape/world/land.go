package world

import (
	"image"
	"math/rand/v2"
)

// Terrain is what covers a cell.
type Terrain uint8

// The kinds of terrain.
const (
	Sea Terrain = iota
	Plain
	Forest
	Desert
	Mountain
)

func (t Terrain) String() string {
	return [...]string{"sea", "plain", "forest", "desert", "mountain"}[t]
}

const (
	leastLandPercent = 29
	mostLandPercent  = 36
	erosionPasses    = 3
	steepestSlope    = 7 * one // height for each height of the map; steeper ground slides

	// A region is one of these if it has at least one cell in so many of the map's.
	islandShare    = 6000
	lakeShare      = 500
	continentShare = 60

	mountainPercent = 13 // of the land
	desertPercent   = 22
	forestPercent   = 38
)

func (w *World) shapeLand(size image.Point, random *rand.Rand) {
	drafts := &w.Drafts
	drafts.Noise, drafts.Raised = raiseContinents(size, random)
	drafts.Eroded = smooth(erode(drafts.Raised))
	drafts.Flooded = flood(drafts.Eroded, leastLandPercent+random.IntN(mostLandPercent-leastLandPercent+1))
	w.Heights = drafts.Flooded.clone()
	w.removeSpecks(true, islandShare)
	w.removeSpecks(false, lakeShare)
	for _, landmass := range regions(w.Heights, true) {
		if len(landmass)*continentShare >= len(w.Heights.Cells) {
			w.Continents++
		}
	}
}

// erode lets ground that is too steep slide onto its lowest neighbour.
func erode(raised Grid[int32]) Grid[int32] {
	heights, width := raised.clone(), raised.Size.X
	cells, stable := heights.Cells, int32(steepestSlope)/int32(raised.Size.Y)
	for range erosionPasses {
		for index := width; index < len(cells)-width; index++ {
			lowest := index
			for _, next := range [...]int{index - 1, index + 1, index - width, index + width} {
				if cells[next] < cells[lowest] {
					lowest = next
				}
			}
			slide := max(cells[index]-cells[lowest]-stable, 0) / 4
			cells[index] -= slide
			cells[lowest] += slide
		}
	}
	return heights
}

// smooth blends each cell half and half with its four neighbours. The rows'
// ends meet here and in erode, which is harmless: both lie deep under the sea.
func smooth(rough Grid[int32]) Grid[int32] {
	heights, cells, width := rough.clone(), rough.Cells, rough.Size.X
	for index := width; index < len(cells)-width; index++ {
		heights.Cells[index] = (4*cells[index] + cells[index-1] + cells[index+1] + cells[index-width] + cells[index+width]) / 8
	}
	return heights
}

// flood returns the heights above a sea that leaves the given share dry.
func flood(dry Grid[int32], landPercent int) Grid[int32] {
	heights, seaLevel := dry.clone(), quantile(dry.Cells, 100-landPercent)
	for index := range heights.Cells {
		heights.Cells[index] -= seaLevel
	}
	return heights
}

// removeSpecks sinks the tiny islands, or fills the tiny lakes.
func (w *World) removeSpecks(land bool, share int) {
	for _, region := range regions(w.Heights, land) {
		if len(region)*share < len(w.Heights.Cells) {
			for _, index := range region {
				w.Heights.Cells[index] = 1 - w.Heights.Cells[index] // mirrored in the surface
			}
		}
	}
}

// coverLand makes the highest land mountain, the driest desert and the wettest forest.
func (w *World) coverLand(random *rand.Rand) {
	rain := newNoise(random, 5, 4)
	var land []int
	var heights, wetness []int32
	for index, height := range w.Heights.Cells {
		if height > 0 {
			place := spotOf(w.Heights.point(index), w.Heights.Size)
			land, heights = append(land, index), append(heights, height)
			wetness = append(wetness, int32(rain.at(place)+climate(place)))
		}
	}
	treeLine := quantile(heights, 100-mountainPercent)
	dry, wet := quantile(wetness, desertPercent), quantile(wetness, 100-forestPercent)
	w.Terrain = newGrid[Terrain](w.Heights.Size)
	for rank, index := range land {
		switch {
		case heights[rank] > treeLine:
			w.Terrain.Cells[index] = Mountain
		case wetness[rank] <= dry:
			w.Terrain.Cells[index] = Desert
		case wetness[rank] > wet:
			w.Terrain.Cells[index] = Forest
		default:
			w.Terrain.Cells[index] = Plain
		}
	}
}

// climate is the rain that a latitude adds: least in two belts beside the equator.
func climate(place spot) fixed {
	const dryBelt = one * 12 / 100
	fromBelt := max(place.y-one/2, one/2-place.y) - dryBelt
	return 3 * max(fromBelt, -fromBelt) / 2
}
