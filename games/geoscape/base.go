package geoscape

import (
	"slices"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	// basePrice is what each base after the first costs.
	basePrice = 500

	mostBases    = 6
	baseGap      = 40 // the least distance between two bases
	firstHangars = 2

	baseRadius = 11

	baseFigure scene.Figure = "M 50 0 L 100 38 L 81 96 L 19 96 L 0 38 O 50 54 -27 O 50 54 14"
)

// Base is a home for radars and craft.
type Base struct {
	war      *War
	position mathutil.Vector
	name     string
	radars   int
	hangars  int
}

// siteObstacle says why no base can be built at place, or is empty if one can.
func (w *War) siteObstacle(place mathutil.Vector) string {
	if w.nationAt(place) == nil {
		return "A base must stand on land"
	}
	for base := range scene.All[*Base](&w.scene) {
		if mathutil.Distance(base.position, place) < baseGap {
			return "Too near another base"
		}
	}
	return ""
}

// baseObstacle says why no further base can be bought, or is empty if one can.
func (w *War) baseObstacle() string {
	switch {
	case scene.Count[*Base](&w.scene) == mostBases:
		return "You have all six bases"
	case w.funds < basePrice:
		return "Not enough funds"
	default:
		return ""
	}
}

// found builds a base. The first is free, and comes with two craft, or three in the war mode.
func (w *War) found(place mathutil.Vector) *Base {
	base := w.addBase(place)
	if scene.Count[*Base](&w.scene) == 1 {
		base.add(Interceptor)
		base.add(Bomber)
		if w.conflict != nil {
			base.add(Hangar)
			base.add(Lander)
		}
	} else {
		w.funds -= basePrice
	}
	w.announce(Founded, place)
	return base
}

func (w *War) addBase(place mathutil.Vector) *Base {
	names := [mostBases]string{"Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"}
	base := &Base{war: w, position: place, name: names[scene.Count[*Base](&w.scene)], radars: 1, hangars: firstHangars}
	w.scene.Add(base)
	return base
}

func (w *War) bases() []*Base { return slices.Collect(scene.All[*Base](&w.scene)) }

func (w *War) nearestBase(place mathutil.Vector) *Base {
	return scene.Nearest(&w.scene, place, func(*Base) bool { return true })
}

// fleet returns the craft that belong to the base.
func (b *Base) fleet() []*Craft {
	var fleet []*Craft
	for craft := range scene.All[*Craft](&b.war.scene) {
		if craft.base == b {
			fleet = append(fleet, craft)
		}
	}
	return fleet
}

// Position returns where the base stands, on the canvas.
func (b *Base) Position() mathutil.Vector { return b.position }

// Update does nothing: a base changes only with a purchase or an attack.
func (b *Base) Update(float64) {}

// Alive is always true: nothing destroys a base.
func (b *Base) Alive() bool { return true }

// Draw draws the base, with a dot above it for each radar and a square below it
// for each hangar. A square is lit while its craft is ready.
func (b *Base) Draw(target scene.RenderTarget) {
	const lampRadius, lampGap, radarGap = 2.2, 7, 30
	target.DrawShape(scene.Glow.At(b.position, 3*baseRadius, art.Accent.Faded(0.4)))
	drawMarker(target, baseFigure.At(b.position, baseRadius, art.Accent))
	for radar := range b.radars {
		side := mathutil.Heading(-90 + radarGap*(float64(radar)-float64(b.radars-1)/2))
		drawMarker(target, scene.Disc.At(b.position.Add(side.Scale(baseRadius+5)), lampRadius, art.Accent))
	}
	fleet := b.fleet()
	lamp := b.position.Add(mathutil.Vector{X: -lampGap * float64(b.hangars-1) / 2, Y: baseRadius + lampGap})
	for hangar := range b.hangars {
		color := art.Line
		if hangar < len(fleet) && fleet[hangar].state == ready {
			color = fleet[hangar].kind.model().color
		}
		drawMarker(target, scene.Box.At(lamp, lampRadius, color))
		lamp.X += lampGap
	}
}
