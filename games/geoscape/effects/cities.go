package effects

import (
	"iter"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// drawCities draws those of the nations that stand. The lights go out when one falls.
func drawCities(target scene.RenderTarget, nations []war.Nation, colors []scene.Color) {
	for index, nation := range nations {
		if nation.Collapsed() {
			continue
		}
		for _, city := range nation.Cities[1:] {
			screen.DrawCity(target, war.PlaceOf(city))
		}
		screen.DrawCapital(target, war.PlaceOf(nation.Capital()), colors[index])
	}
}

// drawShades darkens the land under the names, so that they can be read on any ground.
func drawShades(target scene.RenderTarget, names iter.Seq[mathutil.Rect]) {
	for name := range names {
		size := mathutil.Vector{X: name.Width + 5*name.Height, Y: 3 * name.Height}
		shade := scene.Shape{Figure: scene.Glow, Center: name.Center(), Size: size, Color: art.Deep.Faded(0.85)}
		target.DrawShape(shade)
	}
}

// drawPartition draws the cells that spaced the capitals, and the capitals.
func drawPartition(target scene.RenderTarget, planet *world.World, colors []scene.Color) {
	for _, cell := range planet.Drafts.Partition {
		from, to := war.PlaceOf(cell.Min), war.PlaceOf(cell.Max)
		frame := mathutil.Rect{X: from.X, Y: from.Y, Width: to.X - from.X + 1, Height: to.Y - from.Y + 1}
		art.DrawFrame(target, frame, 1, art.Accent.Faded(0.4))
	}
	for index, country := range planet.Countries {
		capital := war.PlaceOf(country.Capital())
		target.DrawShape(scene.Glow.At(capital, 24, art.Ink.Faded(0.6)))
		screen.DrawCapital(target, capital, colors[index])
	}
}
