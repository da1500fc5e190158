package geoscape

import (
	"image"
	"math"

	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A cell of the world covers this many canvas units each way.
const cellSize = 2.5

const (
	mapWidth  = world.Width * cellSize
	mapHeight = world.Height * cellSize
)

// MapArea returns the part of the canvas that shows the world.
func MapArea() mathutil.Rect {
	return mathutil.Rect{Width: mapWidth, Height: mapHeight}
}

// PlaceOf returns the middle of a cell of the world, on the canvas.
func PlaceOf(cell image.Point) mathutil.Vector {
	return mathutil.Vector{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}.Scale(cellSize)
}

func cellAt(place mathutil.Vector) image.Point {
	return image.Pt(int(math.Floor(place.X/cellSize)), int(math.Floor(place.Y/cellSize)))
}

// ColorOf returns a pastel of a country's hue. The map uses [Colors], as far
// countries may have nearly the same hue.
func ColorOf(country world.Country) scene.Color {
	const middle, swing = 175, 75
	channel := func(peakHue int) scene.Color {
		return scene.Color(middle + swing*mathutil.Heading(float64(country.Hue-peakHue)).X)
	}
	return channel(0)<<24 | channel(120)<<16 | channel(240)<<8 | 0xFF
}
