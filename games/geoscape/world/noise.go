package world

import (
	"image"
	"math/rand/v2"
)

// fixed is a fraction held as a whole number of 65,536ths.
type fixed int64

const (
	fractionBits       = 16
	one          fixed = 1 << fractionBits
)

func (f fixed) times(other fixed) fixed { return f * other >> fractionBits }

func (f fixed) squared() fixed { return f.times(f) }

func (f fixed) clamped() fixed { return min(max(f, 0), one) }

func mix(from, to, share fixed) fixed { return from + (to - from).times(share) }

// ease bends 0 to 1 into an S, so that no crease shows where two squares meet.
func ease(share fixed) fixed { return share.squared().times(3*one - 2*share) }

func between(random *rand.Rand, low, high fixed) fixed {
	return low + fixed(random.Int64N(int64(high-low)))
}

// spot is a place on a map that is one high, whatever its number of cells.
type spot struct{ x, y fixed }

func spotOf(cell, size image.Point) spot {
	return spot{fixed(cell.X) * one / fixed(size.Y), fixed(cell.Y) * one / fixed(size.Y)}
}

func (s spot) squaredDistance(other spot) fixed {
	return (s.x - other.x).squared() + (s.y - other.y).squared()
}

// The lattice repeats after this many squares.
const latticeSize = 64

// noise is gradient noise: a random slope at each corner of a square lattice.
type noise struct {
	slopes     [latticeSize][latticeSize]spot
	frequency  fixed // squares from the top of the map to the bottom
	octaves    int
	shiftEvery spot // moves each octave, so that their lattices do not line up
}

func newNoise(random *rand.Rand, frequency fixed, octaves int) *noise {
	n := &noise{frequency: frequency, octaves: octaves}
	n.shiftEvery = spot{between(random, 5*one, 9*one), between(random, 5*one, 9*one)}
	for row := range n.slopes {
		for column := range n.slopes[row] {
			n.slopes[row][column] = spot{between(random, -one, one), between(random, -one, one)}
		}
	}
	return n
}

// at mixes coarse noise with ever finer and fainter noise. The result is
// mostly within a half of zero.
func (n *noise) at(place spot) fixed {
	const fading = one * 58 / 100
	x, y := place.x*n.frequency, place.y*n.frequency
	sum, strength := fixed(0), one
	for range n.octaves {
		x, y = x+n.shiftEvery.x, y+n.shiftEvery.y
		sum += n.octave(x, y).times(strength)
		x, y, strength = 2*x, 2*y, strength.times(fading)
	}
	return sum
}

func (n *noise) octave(x, y fixed) fixed {
	column, row := uint64(x>>fractionBits), uint64(y>>fractionBits)
	upper, lower := &n.slopes[row%latticeSize], &n.slopes[(row+1)%latticeSize]
	left, right := column%latticeSize, (column+1)%latticeSize
	x, y = x&(one-1), y&(one-1)
	across := ease(x)
	return mix(
		mix(upper[left].rise(x, y), upper[right].rise(x-one, y), across),
		mix(lower[left].rise(x, y-one), lower[right].rise(x-one, y-one), across),
		ease(y),
	)
}

// rise returns how far a plane with the slope s climbs over a step.
func (s spot) rise(x, y fixed) fixed { return (s.x*x + s.y*y) >> fractionBits }
