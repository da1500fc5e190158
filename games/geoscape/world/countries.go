package world

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
)

// Country is one nation of a world.
type Country struct {
	Name    string
	Hue     int           // of its colour, in degrees
	Funding int           // what it pays each day while it is unharmed
	Cities  []image.Point // the first is the capital
}

// Capital returns the cell that the country grew from.
func (c Country) Capital() image.Point { return c.Cities[0] }

const (
	hueStep = 15 // degrees

	leastFunding  = 5
	sharedFunding = 240 // is divided by wealth, on top of the least
	mostDice      = 12
)

// nameCountries gives each country a beginning that no other has.
func (w *World) nameCountries(random *rand.Rand) {
	beginnings := strings.Fields("Al Bel Cor Dra Esk Fen Gal Hal Ist Jor Kel Lum Mar Nor Ost Pel Quen Ros Sar Tor Ul Ves Wen Yar Zan")
	middles := []string{"", "", "", "av", "en", "ar", "ov", "im", "ud"}
	endings := strings.Fields("ia ia ora and eth esse ica una ay os")
	order := random.Perm(len(beginnings))
	for index := range w.Countries {
		name := beginnings[order[index]] + middles[random.IntN(len(middles))] + endings[random.IntN(len(endings))]
		w.Countries[index].Name = strings.Replace(name, "Eskim", "Eskel", 1) // or it could spell a slur
	}
}

// colorCountries gives each country in turn the hue that is furthest from
// those of its neighbours so far.
func (w *World) colorCountries(random *rand.Rand) {
	touching := w.touching()
	for index := range w.Countries {
		widest := -1
		for _, step := range random.Perm(360 / hueStep) {
			gap := 90 // any wider is no better, which leaves room for variety
			for other, neighbor := range w.Countries[:index] {
				if touching[index][other] {
					gap = min(gap, hueGap(step*hueStep, neighbor.Hue))
				}
			}
			if gap > widest {
				w.Countries[index].Hue, widest = step*hueStep, gap
			}
		}
	}
}

func hueGap(first, second int) int {
	gap := max(first-second, second-first)
	return min(gap, 360-gap)
}

// touching says which countries meet, on land or across the water.
func (w *World) touching() (touching [MostCountries][MostCountries]bool) {
	for index, country := range w.Claims.Cells {
		for _, side := range sides() {
			if next := w.Claims.point(index).Add(side); w.Claims.Has(next) {
				touching[country][w.Claims.At(next)] = true
			}
		}
	}
	return touching
}

// fundCountries divides about the same sum in every world. A country's wealth
// is a product of dice: the more dice a world uses, the more one country has.
func (w *World) fundCountries(random *rand.Rand) {
	const dieSides = 10
	dice := 1 + random.IntN(mostDice)
	wealth, total := slices.Repeat([]int64{1}, len(w.Countries)), int64(0)
	for index := range wealth {
		for range dice {
			wealth[index] *= 1 + random.Int64N(dieSides)
		}
		total += wealth[index]
	}
	for index := range w.Countries {
		w.Countries[index].Funding = leastFunding + int(sharedFunding*wealth[index]/total)
	}
}
