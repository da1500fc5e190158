package effects

import (
	"cmp"
	"image"
	"slices"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
)

const (
	nameSize    = 14
	letterWidth = 8  // on average
	nameGap     = 10 // or two names side by side would read as one

	// What a name keeps clear of, around a capital and around a base with its lamps.
	capitalRoom = 7
	baseRoom    = 23

	leastNamedCells = 200 // a smaller land without a capital gets no name
)

// name is a country's name on the map. A country has one at its capital, and
// one on each of its large outlying lands.
type name struct {
	country  int
	anchor   mathutil.Vector // what it names
	outlying bool
	box      mathutil.Rect // where it stands
}

// findNames returns the names that a world needs, not yet placed.
func findNames(planet *world.World) []name {
	var names []name
	seen := map[image.Point]bool{}
	for index, country := range planet.Countries {
		names = append(names, name{country: index, anchor: geoscape.PlaceOf(country.Capital())})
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
			if next := land[done].Add(side); planet.IsLand(next) && planet.Claims.At(next) == planet.Claims.At(start) && !seen[next] {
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
		return mathutil.Distance(geoscape.PlaceOf(cell), geoscape.PlaceOf(sum.Div(len(land))))
	}
	return geoscape.PlaceOf(slices.MinFunc(land, func(a, b image.Point) int { return cmp.Compare(distance(a), distance(b)) }))
}

// placeNames puts each name as near to its anchor as it can stand without
// covering a capital, a base or another name.
func placeNames(planet *world.World, names []name, bases []mathutil.Vector) {
	var taken []mathutil.Rect
	for _, country := range planet.Countries {
		taken = append(taken, squareAround(geoscape.PlaceOf(country.Capital()), capitalRoom))
	}
	for _, base := range bases {
		taken = append(taken, squareAround(base, baseRoom))
	}
	for index := range names {
		n := &names[index]
		n.box = freeBox(n.anchor, letterWidth*float64(len(planet.Countries[n.country].Name)), taken)
		taken = append(taken, mathutil.Rect{X: n.box.X - nameGap, Y: n.box.Y, Width: n.box.Width + 2*nameGap, Height: n.box.Height})
	}
}

// freeBox tries ever wider rings around anchor: above it first, then below it, then to the sides.
func freeBox(anchor mathutil.Vector, width float64, taken []mathutil.Rect) mathutil.Rect {
	const ringGap, furthest = 8, 120
	boxAt := func(middle mathutil.Vector) mathutil.Rect {
		x := min(max(middle.X-width/2, 0), geoscape.MapArea().Width-width)
		return mathutil.Rect{X: x, Y: middle.Y - nameSize/2, Width: width, Height: nameSize}
	}
	for distance := 0.0; distance <= furthest; distance += ringGap {
		for _, degrees := range [...]float64{-90, 90, -45, -135, 45, 135, 0, 180} {
			box := boxAt(anchor.Add(mathutil.Heading(degrees).Scale(distance)))
			if !slices.ContainsFunc(taken, func(other mathutil.Rect) bool { return overlap(box, other) }) {
				return box
			}
		}
	}
	return boxAt(anchor)
}

func squareAround(middle mathutil.Vector, reach float64) mathutil.Rect {
	return mathutil.Rect{X: middle.X, Y: middle.Y}.Inset(-reach)
}

func overlap(a, b mathutil.Rect) bool {
	return a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height
}
