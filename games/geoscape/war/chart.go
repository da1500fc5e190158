package war

import (
	"cmp"
	"image"
	"math"
	"slices"

	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
)

// A cell of the world covers this many map units each way.
const cellSize = 2.5

// The size of the map. All places in a war are in its units, which are also those of the canvas.
const (
	MapWidth  = world.Width * cellSize
	MapHeight = world.Height * cellSize
)

// MapArea returns the whole map.
func MapArea() mathutil.Rect {
	return mathutil.Rect{Width: MapWidth, Height: MapHeight}
}

// PlaceOf returns the middle of a cell of the world, on the map.
func PlaceOf(cell image.Point) mathutil.Vector {
	return mathutil.Vector{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}.Scale(cellSize)
}

// CellAt returns the cell of the world that a place on the map lies in.
func CellAt(place mathutil.Vector) image.Point {
	return image.Pt(int(math.Floor(place.X/cellSize)), int(math.Floor(place.Y/cellSize)))
}

// nearestEdge returns the point on the edge of the map that is nearest to place.
func nearestEdge(place mathutil.Vector) mathutil.Vector {
	edges := []mathutil.Vector{{Y: place.Y}, {X: MapWidth, Y: place.Y}, {X: place.X}, {X: place.X, Y: MapHeight}}
	return slices.MinFunc(edges, func(a, b mathutil.Vector) int {
		return cmp.Compare(mathutil.Distance(place, a), mathutil.Distance(place, b))
	})
}
