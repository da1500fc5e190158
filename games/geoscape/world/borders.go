package world

import (
	"image"
	"math"
	"math/rand/v2"
)

// What it costs a country to grow by one cell.
const (
	seaCost       = 40
	flatCost      = 2
	heightPerCost = int32(one / 24) // high ground costs one more for each of these
	riverCost     = 60              // in the middle of a winding line, which draws borders to it

	// A diagonal step is longer by about the square root of two.
	straightStep = 2
	diagonalStep = 3
)

// growCountries lets all countries spread from their capitals at once, always
// taking the cheapest step that any of them has. Borders then come to rest on
// ridges and coasts. It is Dijkstra's algorithm with a bucket for each price
// instead of a heap, so it takes linear time.
func (w *World) growCountries(random *rand.Rand) {
	w.Claims = newGrid[uint8](w.Heights.Size)
	g := growth{claims: w.Claims, costs: w.stepCosts(random), prices: make([]int, len(w.Claims.Cells))}
	for index := range g.prices {
		g.prices[index] = math.MaxInt
	}
	for index, country := range w.Countries {
		g.offer(w.Claims.index(country.Capital()), uint8(index), 0)
	}
	for price := 0; price < len(g.buckets); price++ {
		for _, index := range g.buckets[price] {
			if g.prices[index] == price { // or else a cheaper offer came later
				g.spreadFrom(index)
			}
		}
	}
}

func (w *World) stepCosts(random *rand.Rand) []int {
	const riverNarrowness = 14
	rivers := newNoise(random, 7, 3)
	costs := make([]int, len(w.Heights.Cells))
	for index, height := range w.Heights.Cells {
		costs[index] = seaCost
		if height > 0 {
			value := rivers.at(spotOf(w.Heights.point(index), w.Heights.Size))
			river := (one - riverNarrowness*max(value, -value)).clamped().times(riverCost)
			costs[index] = flatCost + int(height/heightPerCost) + int(river)
		}
	}
	return costs
}

type growth struct {
	claims  Grid[uint8]
	costs   []int   // of entering each cell
	prices  []int   // of the cheapest way from a capital to each cell so far
	buckets [][]int // the cells that were offered at each price
}

func (g *growth) spreadFrom(index int) {
	cell, country, price := g.claims.point(index), g.claims.Cells[index], g.prices[index]
	step := func(next image.Point, length int) {
		if to := g.claims.index(next); g.claims.Has(next) {
			g.offer(to, country, price+length*g.costs[to])
		}
	}
	for _, side := range sides() {
		step(cell.Add(side), straightStep)
		step(cell.Add(image.Pt(side.X-side.Y, side.X+side.Y)), diagonalStep)
	}
}

func (g *growth) offer(index int, country uint8, price int) {
	if price >= g.prices[index] {
		return
	}
	g.prices[index], g.claims.Cells[index] = price, country
	for len(g.buckets) <= price {
		g.buckets = append(g.buckets, nil)
	}
	g.buckets[price] = append(g.buckets[price], index)
}
