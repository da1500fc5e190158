package screen

import (
	"cmp"
	"image"
	"slices"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
)

const leastNamedCells = 200 // a smaller land without a capital gets no name

// name is something on the map that gets a country's name. A country has one at its capital, and
// one on each of its large outlying lands.
type name struct {
	country  int
	anchor   mathutil.Vector // what it names
	outlying bool
}

// findNames returns the names that a world needs, not yet placed.
func findNames(planet *world.World) []name {
	var names []name
	seen := map[image.Point]bool{}
	for index, country := range planet.Countries {
		names = append(names, name{country: index, anchor: war.PlaceOf(country.Capital())})
		landAround(planet, country.Capital(), seen)
	}
	for index := range planet.Claims.Cells {
		cell := image.Pt(index%world.Width, index/world.Width)
		if country, ok := planet.CountryAt(cell); ok && !seen[cell] {
			if land := landAround(planet, cell, seen); len(land) >= leastNamedCells {
				names = append(names, name{country: country, anchor: middleOf(land), outlying: true})
			}
		}
	}
	return names
}

// landAround returns all cells that can be reached from start without leaving
// its country's land, and marks them as seen.
func landAround(planet *world.World, start image.Point, seen map[image.Point]bool) []image.Point {
	land := []image.Point{start}
	seen[start] = true
	for done := 0; done < len(land); done++ {
		for _, side := range [...]image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
			next := land[done].Add(side)
			if planet.IsLand(next) && planet.Claims.At(next) == planet.Claims.At(start) && !seen[next] {
				seen[next] = true
				land = append(land, next)
			}
		}
	}
	return land
}

// middleOf returns the place on a land that is nearest to its centre of mass.
func middleOf(land []image.Point) mathutil.Vector {
	var sum image.Point
	for _, cell := range land {
		sum = sum.Add(cell)
	}
	distance := func(cell image.Point) float64 {
		return mathutil.Distance(war.PlaceOf(cell), war.PlaceOf(sum.Div(len(land))))
	}
	byDistance := func(a, b image.Point) int { return cmp.Compare(distance(a), distance(b)) }
	return war.PlaceOf(slices.MinFunc(land, byDistance))
}
