package effects

import (
	"image"
	"image/color"
	"slices"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/scene"
)

// paintPolitical returns a finished map with each country in its own plain colour.
func paintPolitical(planet *world.World, finished painting) painting {
	const brightness, flatness, rimWidth = 0.72, 0.7, 2
	pixels := &image.NRGBA{Pix: slices.Clone(finished.picture.Pixels.Pix), Stride: finished.picture.Pixels.Stride, Rect: finished.picture.Pixels.Rect}
	light, colors, owners := newRelief(planet.Heights, 0).light, screen.Colors(planet), finished.blight.owners
	for index, owner := range owners {
		if owner == noCountry {
			continue
		}
		x, y := index%pixels.Rect.Dx(), index/pixels.Rect.Dx()
		at, own := sampleAt(float32(x), float32(y)), paintOf(colors[owner])
		ground := own.times(brightness * (flatness + (1-flatness)*at.number(light)))
		ground.mixed(own, 2*foreignShare(owners, index, rimWidth)).put(pixels, x, y)
	}
	return painting{&scene.Image{Pixels: pixels}, newBlight(planet, owners)}
}

// foreignShare returns how many of eight pixels at a distance around a pixel
// belong to the sea or to another country, from 0 to 1.
func foreignShare(owners []uint8, index, distance int) (share float32) {
	const row = world.Width * pixelsPerCell
	for _, step := range [...]int{-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1} {
		if near := index + distance*step; near < 0 || near >= len(owners) || owners[near] != owners[index] {
			share += 1.0 / 8
		}
	}
	return share
}

// highlight is a white veil with a bright rim, in the shape of one country.
type highlight struct {
	picture *scene.Image
	area    mathutil.Rect
}

// highlightOf returns a country's highlight, which is painted when it is first needed.
func (a *atlas) highlightOf(country int) highlight {
	const veil, rimWidth, row = 52, 3, world.Width * pixelsPerCell
	if a.highlights[country].picture != nil {
		return a.highlights[country]
	}
	owners, bounds := a.blight.owners, a.blight.patches[country].bounds
	pixels := image.NewNRGBA(image.Rectangle{Max: bounds.Size()})
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			opacity := float32(0)
			if index := (bounds.Min.Y+y)*row + bounds.Min.X + x; int(owners[index]) == country {
				opacity = min(veil+600*foreignShare(owners, index, rimWidth), 235)
			}
			pixels.SetNRGBA(x, y, color.NRGBA{R: 255, G: 255, B: 255, A: uint8(opacity)})
		}
	}
	unit := war.MapArea().Width / row
	a.highlights[country] = highlight{&scene.Image{Pixels: pixels}, mathutil.Rect{
		X: unit * float64(bounds.Min.X), Y: unit * float64(bounds.Min.Y), Width: unit * float64(bounds.Dx()), Height: unit * float64(bounds.Dy()),
	}}
	return a.highlights[country]
}
