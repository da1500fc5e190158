package effects

import (
	"slices"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	nameSize    = 14
	letterWidth = 8 // on average
	nameOffset  = 14
	nameGap     = 12 // or two names side by side would read as one

	starFigure scene.Figure = "M 50 0 L 63 35 L 100 37 L 71 60 L 81 96 L 50 76 L 19 96 L 29 60 L 0 37 L 37 35"
)

// placeNames returns where each country's name stands: above its capital, or
// else on the first side where it covers no other name or capital.
func placeNames(planet *world.World) []mathutil.Vector {
	var taken []mathutil.Rect
	for _, country := range planet.Countries {
		at := geoscape.PlaceOf(country.Capital())
		taken = append(taken, mathutil.Rect{X: at.X, Y: at.Y}.Inset(-4))
	}
	var places []mathutil.Vector
	for _, country := range planet.Countries {
		at, width := geoscape.PlaceOf(country.Capital()), letterWidth*float64(len(country.Name))
		var box mathutil.Rect
		for _, side := range []mathutil.Vector{{Y: -nameOffset}, {Y: nameOffset}, {X: width/2 + 9}, {X: -width/2 - 9}} {
			box = mathutil.Rect{X: at.X + side.X - width/2, Y: at.Y + side.Y - nameSize/2, Width: width, Height: nameSize}
			box.X = min(max(box.X, 0), geoscape.MapArea().Width-width)
			if !slices.ContainsFunc(taken, func(other mathutil.Rect) bool { return box.Contains(other.Clamp(box.Center())) }) {
				break
			}
		}
		box.X, box.Width = box.X-nameGap, box.Width+2*nameGap
		taken, places = append(taken, box), append(places, box.Center())
	}
	return places
}

// drawNation draws a nation's name and its cities, whose lights go out when it falls.
func drawNation(target scene.RenderTarget, nation *geoscape.Nation, nameAt mathutil.Vector) {
	shade := mathutil.Vector{X: letterWidth*float64(len(nation.Name)) + 4*nameSize, Y: 3 * nameSize}
	target.DrawShape(scene.Shape{Figure: scene.Glow, Center: nameAt, Size: shade, Color: art.Deep.Faded(0.6)})
	name := art.Strong(nation.Name, nameAt.X+1, nameAt.Y+1, art.Deep).Sized(nameSize).Aligned(scene.Centered)
	target.DrawText(name)
	name.Position, name.Color = nameAt, art.Ink
	if nation.Collapsed() {
		target.DrawText(name.Colored(geoscape.AlienColor))
		return
	}
	for _, city := range nation.Cities[1:] {
		target.DrawShape(scene.Glow.At(geoscape.PlaceOf(city), 7, art.Warm.Faded(0.55)))
		target.DrawShape(scene.Disc.At(geoscape.PlaceOf(city), 1.4, art.Warm))
	}
	drawCapital(target, nation.Country)
	target.DrawText(name)
}

func drawCapital(target scene.RenderTarget, country world.Country) {
	at := geoscape.PlaceOf(country.Capital())
	target.DrawShape(starFigure.At(at, 7.5, art.Deep))
	target.DrawShape(starFigure.At(at, 5.5, geoscape.ColorOf(country)))
}

// drawPartition draws the cells that spaced the capitals, and the capitals.
func drawPartition(target scene.RenderTarget, planet *world.World) {
	for _, cell := range planet.Drafts.Partition {
		from, to := geoscape.PlaceOf(cell.Min), geoscape.PlaceOf(cell.Max)
		art.DrawFrame(target, mathutil.Rect{X: from.X, Y: from.Y, Width: to.X - from.X + 1, Height: to.Y - from.Y + 1}, 1, art.Accent.Faded(0.4))
	}
	for _, country := range planet.Countries {
		target.DrawShape(scene.Glow.At(geoscape.PlaceOf(country.Capital()), 24, art.Ink.Faded(0.6)))
		drawCapital(target, country)
	}
}
