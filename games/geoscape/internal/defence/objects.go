package defence

import (
	"math"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The outlines of the buildings, which the base's own screen uses too.
const (
	RadarFigure  scene.Figure = "M 10 14 L 82 72 Q 50 96 22 74 Q -2 48 10 14 M 42 40 L 68 14 L 74 20 L 48 46 O 76 12 10 M 30 76 L 46 80 L 62 100 L 16 100"
	HangarFigure scene.Figure = "M 0 88 L 0 56 Q 8 14 50 14 Q 92 14 100 56 L 100 88 L 76 88 L 76 52 L 24 52 L 24 88"
)

const (
	ruinFigure scene.Figure = "M 0 100 L 6 66 L 24 78 L 38 56 L 54 82 L 72 62 L 84 80 L 100 100"
	shipFigure scene.Figure = "M 0 52 L 12 36 L 34 30 Q 50 -20 66 30 L 88 36 L 100 52 L 84 66 L 62 70 L 58 96 L 42 96 L 38 70 L 16 66" +
		" S 30 M 5 52 L 14 41 L 86 41 L 95 52 L 82 61 L 18 61"
	fallSeconds             = 2.4
	shipColor   scene.Color = 0xD98CFFFF
)

// building is a radar or a hangar.
type building struct {
	x                  float64
	isRadar, isWrecked bool
}

func (b *building) Position() mathutil.Vector {
	return mathutil.Vector{X: b.x, Y: GroundLevel - buildingHeight}
}

func (*building) Update(float64) {}

// Alive is true of a ruin too.
func (*building) Alive() bool { return true }

func (b *building) Draw(target scene.RenderTarget) {
	switch {
	case b.isWrecked:
		target.DrawShape(scene.Glow.At(b.Position(), 2*buildingHeight, art.Fire.Faded(0.6)))
		target.DrawShape(ruinFigure.At(b.Position(), buildingHeight, art.Deep))
	case b.isRadar:
		target.DrawShape(RadarFigure.At(b.Position(), buildingHeight, art.Ink))
	default:
		target.DrawShape(HangarFigure.At(b.Position().Add(mathutil.Vector{Y: 3}), 1.2*buildingHeight, art.Ink))
	}
}

// mothership swings across the sky. Its position is that of its core, which a blast must reach.
type mothership struct {
	hull, full int
	age        float64
	flash      float64 // seconds left
	fallen     float64 // seconds since it was beaten
}

func (m *mothership) Position() mathutil.Vector { return m.ahead(0) }

func (m *mothership) ahead(seconds float64) mathutil.Vector {
	then := m.age + seconds
	return mathutil.Vector{X: scene.Width/2 + 380*math.Sin(0.4*then), Y: 150 + 35*math.Sin(1.1*then) + 40*m.fallen*m.fallen}
}

func (m *mothership) Update(seconds float64) {
	m.age, m.flash = m.age+seconds, max(m.flash-seconds, 0)
	if m.hull == 0 {
		m.fallen += seconds
	}
}

func (m *mothership) hurt() { m.hull, m.flash = m.hull-1, 0.1 }

func (m *mothership) Alive() bool { return m.fallen < fallSeconds }

func (m *mothership) Draw(target scene.RenderTarget) {
	const width, height = 340, 110
	at, color := m.Position(), shipColor
	if m.flash > 0 {
		color = scene.White
	}
	target.DrawShape(shipFigure.In(mathutil.Rect{X: at.X - width/2, Y: at.Y - height/2, Width: width, Height: height}, color))
	target.DrawShape(scene.Disc.At(at, 24, art.Deep))
	target.DrawShape(scene.Glow.At(at, 50, art.Good.Faded(0.7)))
	target.DrawShape(scene.Disc.At(at, 13, scene.White))
	art.DrawBar(target, mathutil.Rect{X: 400, Y: 26, Width: 400, Height: 8}, float64(m.hull)/float64(m.full), shipColor)
}
