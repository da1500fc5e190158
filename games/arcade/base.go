package arcade

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	baseCount  = 3
	baseHeight = 22
	fullStock  = 10
	lowStock   = 3

	sideShotSpeed   = 3 * scene.TicksPerSecond
	centreShotSpeed = 7 * scene.TicksPerSecond
)

const (
	bunkerWidth = 32
	bunkerDepth = 13
	domeRadius  = 4

	bunkerFigure scene.Figure = "M 0 100 L 30 8 Q 32 0 36 0 L 64 0 Q 68 0 70 8 L 100 100"
	craterFigure scene.Figure = "M 0 100 L 26 20 L 33 34 L 38 22 L 46 52 L 56 46 L 63 16 L 68 30 L 73 18 L 100 100"
	domeFigure   scene.Figure = "M 0 52 Q 4 4 50 2 Q 96 4 100 52"
	rocketFigure scene.Figure = "M 50 0 Q 66 16 65 40 L 65 66 L 84 100 L 16 100 L 35 66 L 35 40 Q 34 16 50 0"

	bunkerColor scene.Color = 0x1E2750FF
)

// Base is a [Site] that fires shots. Unlike the course's Tower it needs no
// cooling, but it can run out and it can be hit.
type Base struct {
	plot
	stock       int
	shotSpeed   float64
	key, button scene.Key
}

func newBases() [baseCount]*Base {
	return [...]*Base{
		{plot: plot{position: At(20, baseHeight)}, shotSpeed: sideShotSpeed, key: "1", button: scene.PadX},
		{plot: plot{position: At(123, baseHeight)}, shotSpeed: centreShotSpeed, key: "2", button: scene.PadY},
		{plot: plot{position: At(240, baseHeight)}, shotSpeed: sideShotSpeed, key: "3", button: scene.PadB},
	}
}

// Stock returns how many missiles the base has left.
func (b *Base) Stock() int { return b.stock }

// ShotSpeed returns the speed of the base's shots, in units a second.
func (b *Base) ShotSpeed() float64 { return b.shotSpeed }

// Key returns the key that fires from this base.
func (b *Base) Key() scene.Key { return b.key }

func (b *Base) restore() { b.ruined, b.stock = false, fullStock }

func (b *Base) ruin() { b.ruined, b.stock = true, 0 }

// Draw draws the bunker with its missiles inside, or the crater that it became.
func (b *Base) Draw(target scene.RenderTarget) {
	bunker := mathutil.Rect{X: b.position.X - bunkerWidth/2, Y: b.position.Y, Width: bunkerWidth, Height: bunkerDepth}
	if b.ruined {
		target.DrawShape(scene.Glow.At(b.position.Add(mathutil.Vector{Y: domeRadius}), bunkerDepth, art.Fire.Faded(0.6)))
		target.DrawShape(craterFigure.In(bunker, art.Ground))
		return
	}
	target.DrawShape(domeFigure.At(b.position, domeRadius, b.color()))
	target.DrawShape(bunkerFigure.In(bunker, bunkerColor))
	b.drawStock(target)
}

// drawStock stacks the missiles in a pyramid, which is used up from the top.
func (b *Base) drawStock(target scene.RenderTarget) {
	const rows, across, down, radius = 4, 5, 2.7, 1.8
	left := b.stock
	for row := rows; row > 0; row-- {
		for place := range min(row, left) {
			offset := mathutil.Vector{X: across * (float64(place) - float64(row-1)/2), Y: down * float64(row)}
			target.DrawShape(rocketFigure.At(b.position.Add(offset), radius, b.color()))
		}
		left -= row
	}
}

func (b *Base) color() scene.Color {
	switch {
	case b.stock == 0:
		return art.Line
	case b.stock <= lowStock:
		return art.Warm
	default:
		return art.Accent
	}
}
