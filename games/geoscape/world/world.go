// Package world makes an Earth-like planet from a seed: its heights, terrain,
// countries and cities. Start reading at [Generate].
//
// It counts in whole numbers only. Go may fuse a multiplication and an addition
// of floats on one processor and not on another, and a saved game holds only
// the seed, so the world must come out the same everywhere.
package world

import (
	"hash/fnv"
	"image"
	"math/rand/v2"
)

// The size of the game's world, in cells.
const (
	Width  = 372
	Height = 232
)

// What every world has. A draft that falls short is thrown away.
const (
	fewestContinents = 3
	mostContinents   = 6
	fewestCountries  = 8
)

// World is a finished planet. Nothing changes it after [Generate].
type World struct {
	Seed       uint64
	Heights    Grid[int32] // land is above zero
	Terrain    Grid[Terrain]
	Claims     Grid[uint8] // the index of the country that holds each cell, or is nearest by sea
	Countries  []Country
	Continents int
	Drafts     Drafts
}

// Drafts are the steps on the way to a world, kept so that they can be shown.
type Drafts struct {
	Noise, Raised, Eroded Grid[int32]
	Flooded               Grid[int32]       // before tiny islands and lakes are removed
	Partition             []image.Rectangle // the cells that spaced the capitals
}

// Generate returns the world of a seed.
func Generate(seed uint64) *World {
	return generate(seed, image.Pt(Width, Height))
}

func generate(seed uint64, size image.Point) *World {
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		w := &World{Seed: seed}
		w.shapeLand(size, random)
		if w.Continents < fewestContinents || w.Continents > mostContinents {
			continue
		}
		w.coverLand(random)
		w.foundCapitals(random)
		if len(w.Countries) < fewestCountries {
			continue
		}
		w.growCountries(random)
		w.buildCities(random)
		w.nameCountries(random)
		w.colorCountries(random)
		w.fundCountries(random)
		return w
	}
}

// IsLand reports whether cell is on the map and above the sea.
func (w *World) IsLand(cell image.Point) bool {
	return w.Heights.Has(cell) && w.Heights.At(cell) > 0
}

// CountryAt returns the index of the country at cell, and false at sea.
func (w *World) CountryAt(cell image.Point) (int, bool) {
	if !w.IsLand(cell) {
		return 0, false
	}
	return int(w.Claims.At(cell)), true
}

// RandomLand returns any cell of land, each as likely as the next.
func (w *World) RandomLand(random *rand.Rand) image.Point {
	for {
		if cell := w.Heights.point(random.IntN(len(w.Heights.Cells))); w.IsLand(cell) {
			return cell
		}
	}
}

// Fingerprint sums up the coasts, borders and funding. A saved game keeps it,
// to notice if its seed no longer gives the world that it was played on.
func (w *World) Fingerprint() uint32 {
	sum := fnv.New32a()
	sum.Write(w.Claims.Cells)
	facts := make([]byte, 0, len(w.Terrain.Cells)+len(w.Countries))
	for _, terrain := range w.Terrain.Cells {
		facts = append(facts, byte(terrain))
	}
	for _, country := range w.Countries {
		facts = append(facts, byte(country.Funding))
	}
	sum.Write(facts)
	return sum.Sum32()
}
