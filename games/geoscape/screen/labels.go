package screen

import (
	"iter"
	"slices"
	"strings"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	labelGap = 10 // or two names side by side would read as one

	// What a label keeps clear of: around a capital or its warning sign, and around a base with its lamps.
	capitalRoom = 11
	baseRoom    = 23
)

// label is the name of a country or a base, at its place on the map.
type label struct {
	text   scene.Text
	nation *war.Nation // nil for a base
}

// labels keeps the names on the map clear of each other and of all that stands still.
type labels struct {
	list []label

	// What the list was made for.
	planet *world.World
	names  []name
	bases  int
}

// of returns the labels of a war. They move only when a base has been built.
func (l *labels) of(w *war.War) []label {
	if planet := w.Nations.World; planet != l.planet {
		*l = labels{planet: planet, names: findNames(planet)}
	}
	if l.list == nil || l.bases != len(w.Bases.List) {
		l.list, l.bases = placeLabels(w, l.names), len(w.Bases.List)
	}
	return l.list
}

// placeLabels puts each as near to what it names as it can stand.
func placeLabels(w *war.War, names []name) (list []label) {
	const furthest, baseNameSize = 120, 12
	free := freeRoom(w)
	place := func(text scene.Text, nation *war.Nation) {
		text = text.Aligned(scene.Centered)
		box := ui.Bounds(text)
		box.X, box.Width = box.X-labelGap/2, box.Width+labelGap
		box, _ = free.Place(box, furthest)
		text.Position = box.Center()
		list = append(list, label{text, nation})
	}
	for _, base := range w.Bases.List {
		y := base.Site.Y + baseRoom + baseNameSize/2 + 1
		place(art.Strong(strings.ToUpper(base.Name), base.Site.X, y, art.Accent).Sized(baseNameSize), nil)
	}
	for _, name := range names {
		nation := &w.Nations.List[name.country]
		text := art.Strong(nation.Name, name.anchor.X, name.anchor.Y, art.Ink).Sized(SmallText)
		if name.outlying {
			text.Face = scene.Regular
		}
		place(text, nation)
	}
	return list
}

func freeRoom(w *war.War) *ui.Labels {
	free := &ui.Labels{Area: war.MapArea()}
	free.Reserve(Banner())
	free.Reserve(Footer())
	for _, country := range w.Nations.World.Countries {
		free.Reserve(squareAround(warningPlace(country, w.Bases.List), capitalRoom))
	}
	for _, base := range w.Bases.List {
		free.Reserve(squareAround(base.Site, baseRoom))
	}
	return free
}

func squareAround(middle mathutil.Vector, reach float64) mathutil.Rect {
	return mathutil.Rect{X: middle.X, Y: middle.Y}.Inset(-reach)
}

func (c *Campaign) shownLabels() []label {
	if c.stage != Finished || c.heightmap {
		return nil
	}
	return c.labels.of(c.war)
}

// LabelAreas returns where the names of countries and bases stand on the map.
func (c *Campaign) LabelAreas() iter.Seq[mathutil.Rect] {
	return func(yield func(mathutil.Rect) bool) {
		for _, label := range c.shownLabels() {
			if !yield(ui.Bounds(label.text)) {
				return
			}
		}
	}
}

// drawLabels draws the names over all that moves. A base's has a dark plate, as has one on an icon.
func (c *Campaign) drawLabels(target scene.RenderTarget) {
	const iconRadius = 13
	icons := movingIcons(c.war.Units)
	for _, label := range c.shownLabels() {
		text := label.text
		if label.nation != nil && label.nation.Collapsed() {
			text.Color = AlienColor
		}
		area := ui.Bounds(text)
		if label.nation == nil || slices.ContainsFunc(icons, area.Inset(-iconRadius).Contains) {
			target.DrawShape(scene.Box.In(area.Inset(-1), art.Deep.Faded(0.7)))
		}
		target.DrawText(text)
	}
}

// movingIcons returns the places of the craft and the aliens that the player can see.
func movingIcons(units *war.Units) (places []mathutil.Vector) {
	for unit := range units.All() {
		isSeen := false
		switch unit := unit.(type) {
		case *war.Craft:
			isSeen = !unit.AtHome()
		case *war.Saucer:
			isSeen = unit.Detected
		case *war.Rescuer:
			isSeen = unit.Detected()
		}
		if isSeen {
			places = append(places, unit.Position())
		}
	}
	return places
}
