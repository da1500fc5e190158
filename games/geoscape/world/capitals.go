package world

import (
	"image"
	"math/rand/v2"
	"slices"
)

// MostCountries is the most that a world can have.
const MostCountries = 16

const (
	leastCellLand = 100 // the land that a partition's cell needs for a capital
	mostSplits    = 120

	citySites = 150 // that are tried
	cityGap   = 8
)

// foundCapitals partitions the map, always splitting the cell with the most
// land, until enough cells can hold a capital.
func (w *World) foundCapitals(random *rand.Rand) {
	// One split can add two capitals, so the aim stays one below the most.
	wanted := fewestCountries + random.IntN(MostCountries-fewestCountries)
	plots := []plot{w.survey(image.Rectangle{Max: w.Heights.Size})}
	for len(w.Countries) < wanted && len(plots) < mostSplits {
		largest := slices.MaxFunc(plots, func(a, b plot) int { return a.land - b.land })
		first, second := split(largest.area, random)
		plots[slices.Index(plots, largest)] = w.survey(first)
		plots = append(plots, w.survey(second))
		w.Countries = w.countriesIn(plots)
	}
	for _, plot := range plots {
		w.Drafts.Partition = append(w.Drafts.Partition, plot.area)
	}
}

// plot is one cell of the binary space partition.
type plot struct {
	area image.Rectangle
	land int
}

func (w *World) survey(area image.Rectangle) plot {
	surveyed := plot{area: area}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if w.IsLand(image.Pt(x, y)) {
				surveyed.land++
			}
		}
	}
	return surveyed
}

// split cuts across the longer side, somewhere in its middle fifth.
func split(area image.Rectangle, random *rand.Rand) (first, second image.Rectangle) {
	first, second = area, area
	percent := 40 + random.IntN(21)
	if area.Dx() > area.Dy() {
		first.Max.X = area.Min.X + area.Dx()*percent/100
		second.Min.X = first.Max.X
	} else {
		first.Max.Y = area.Min.Y + area.Dy()*percent/100
		second.Min.Y = first.Max.Y
	}
	return first, second
}

func (w *World) countriesIn(plots []plot) []Country {
	var countries []Country
	for _, plot := range plots {
		if center := plot.area.Min.Add(plot.area.Max).Div(2); plot.land >= leastCellLand && w.IsLand(center) {
			countries = append(countries, Country{Cities: []image.Point{center}})
		}
	}
	return countries
}

// buildCities scatters cities over plains and forests, none too near another.
func (w *World) buildCities(random *rand.Rand) {
	for range citySites {
		site := w.RandomLand(random)
		country := &w.Countries[w.Claims.At(site)]
		crowded := slices.ContainsFunc(country.Cities, func(city image.Point) bool {
			gap := city.Sub(site)
			return gap.X*gap.X+gap.Y*gap.Y < cityGap*cityGap
		})
		if terrain := w.Terrain.At(site); !crowded && (terrain == Plain || terrain == Forest) {
			country.Cities = append(country.Cities, site)
		}
	}
}
