package effects

import (
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const starFigure scene.Figure = "M 50 0 L 63 35 L 100 37 L 71 60 L 81 96 L 50 76 L 19 96 L 29 60 L 0 37 L 37 35"

// labels are the names and the cities on the map of one world.
type labels struct {
	planet *world.World
	colors []scene.Color
	names  []name
	bases  int // that the names keep clear of
}

func newLabels(planet *world.World) labels {
	l := labels{planet: planet, colors: screen.Colors(planet), names: findNames(planet)}
	placeNames(planet, l.names, nil)
	return l
}

// avoidBases moves the names when a base has been built.
func (l *labels) avoidBases(bases []*war.Base) {
	if len(bases) == l.bases {
		return
	}
	var sites []mathutil.Vector
	for _, base := range bases {
		sites = append(sites, base.Site)
	}
	l.bases = len(bases)
	placeNames(l.planet, l.names, sites)
}

// draw draws the names, and the cities, whose lights go out when their nation falls.
func (l *labels) draw(target scene.RenderTarget, nations []war.Nation) {
	for index := range nations {
		if nations[index].Collapsed() {
			continue
		}
		for _, city := range nations[index].Cities[1:] {
			target.DrawShape(scene.Glow.At(war.PlaceOf(city), 7, art.Warm.Faded(0.55)))
			target.DrawShape(scene.Disc.At(war.PlaceOf(city), 1.4, art.Warm))
		}
		drawCapital(target, nations[index].Country, l.colors[index])
	}
	for _, name := range l.names {
		name.draw(target, &nations[name.country])
	}
}

// draw draws the name: in bold at a capital, and in thin letters on an outlying land.
func (n name) draw(target scene.RenderTarget, nation *war.Nation) {
	at := n.box.Center()
	shade := mathutil.Vector{X: n.box.Width + 4*nameSize, Y: 3 * nameSize}
	target.DrawShape(scene.Shape{Figure: scene.Glow, Center: at, Size: shade, Color: art.Deep.Faded(0.6)})
	text := art.Strong(nation.Name, at.X+1, at.Y+1, art.Deep).Sized(nameSize).Aligned(scene.Centered)
	if n.outlying {
		text.Face = scene.Regular
	}
	target.DrawText(text)
	text.Position, text.Color = at, art.Ink
	if nation.Collapsed() {
		text.Color = screen.AlienColor
	}
	target.DrawText(text)
}

func drawCapital(target scene.RenderTarget, country world.Country, color scene.Color) {
	at := war.PlaceOf(country.Capital())
	target.DrawShape(starFigure.At(at, 7.5, art.Deep))
	target.DrawShape(starFigure.At(at, 5.5, color))
}

// drawPartition draws the cells that spaced the capitals, and the capitals.
func (l *labels) drawPartition(target scene.RenderTarget) {
	for _, cell := range l.planet.Drafts.Partition {
		from, to := war.PlaceOf(cell.Min), war.PlaceOf(cell.Max)
		frame := mathutil.Rect{X: from.X, Y: from.Y, Width: to.X - from.X + 1, Height: to.Y - from.Y + 1}
		art.DrawFrame(target, frame, 1, art.Accent.Faded(0.4))
	}
	for index, country := range l.planet.Countries {
		target.DrawShape(scene.Glow.At(war.PlaceOf(country.Capital()), 24, art.Ink.Faded(0.6)))
		drawCapital(target, country, l.colors[index])
	}
}
