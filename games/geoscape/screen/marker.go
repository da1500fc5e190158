package screen

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const gaugeRadius = 15

// drawMarker draws a shape with a dark rim, so that it shows on any ground.
func drawMarker(target scene.RenderTarget, shape scene.Shape) {
	const rim = 4
	behind := shape
	behind.Size, behind.Color = shape.Size.Add(mathutil.Vector{X: rim, Y: rim}), art.Deep.Faded(0.85)
	target.DrawShape(behind)
	target.DrawShape(shape)
}

// drawAlienMarker draws a pale shape with a rim of its colour, on a dark disc. To
// a player who cannot tell red from green, a plain red one looks like the land.
func drawAlienMarker(target scene.RenderTarget, shape scene.Shape) {
	const rim = 4
	const pale scene.Color = 0xFFECEEFF
	target.DrawShape(scene.Disc.At(shape.Center, shape.Size.X/2+rim, art.Deep.Faded(0.85)))
	inner := shape
	opacity := float64(shape.Color&0xFF) / 0xFF
	inner.Size, inner.Color = shape.Size.Sub(mathutil.Vector{X: rim / 2, Y: rim / 2}), pale.Faded(opacity)
	shape.Size = inner.Size.Add(mathutil.Vector{X: rim, Y: rim})
	target.DrawShape(shape)
	target.DrawShape(inner)
}

// drawGauge draws a ring that closes as share goes from 0 to 1.
func drawGauge(target scene.RenderTarget, at mathutil.Vector, share float64, color scene.Color) {
	const top, width = -90, 2.5
	target.DrawShape(scene.Disc.At(at, gaugeRadius+width, art.Deep.Faded(0.6)))
	scene.Ring{Center: at, Radius: gaugeRadius, Width: width, Color: color}.DrawArc(target, top, 360*share)
}

// drawPips draws a square for each point of hull or armour, dark for those that are lost.
func drawPips(target scene.RenderTarget, at mathutil.Vector, left, full int, color scene.Color) {
	const pitch, radius = 7, 2.2
	for pip := range full {
		if pip == left {
			color = art.Line
		}
		offset := mathutil.Vector{X: pitch * (float64(pip) - float64(full-1)/2)}
		drawMarker(target, scene.Box.At(at.Add(offset), radius, color))
	}
}

func drawRange(target scene.RenderTarget, center mathutil.Vector, radius float64, color scene.Color) {
	scene.Ring{Center: center, Radius: radius, Width: 1.2, Color: color.Faded(0.55)}.Draw(target)
}

func drawSelection(target scene.RenderTarget, at mathutil.Vector) {
	const radius, corners, sweep = 23, 4, 50
	for corner := range corners {
		ring := scene.Ring{Center: at, Radius: radius, Width: 2, Color: art.Ink}
		ring.DrawArc(target, float64(90*corner+45-sweep/2), sweep)
	}
}

func drawWarning(target scene.RenderTarget, at mathutil.Vector, radius float64) {
	const warningFigure scene.Figure = "M 50 4 L 100 92 L 0 92 M 44 32 L 46 66 L 54 66 L 56 32 O 50 78 -6"
	middle := at.Add(mathutil.Vector{Y: radius / 5})
	target.DrawShape(scene.Disc.At(middle, radius*2/3, art.Deep)) // shows through the "!"
	drawMarker(target, warningFigure.At(at, radius, art.Warm))
}

const starFigure scene.Figure = "M 50 0 L 63 35 L 100 37 L 71 60 L 81 96 L 50 76 L 19 96 L 29 60 L 0 37 L 37 35"

// DrawCapital draws a capital's star.
func DrawCapital(target scene.RenderTarget, at mathutil.Vector, color scene.Color) {
	target.DrawShape(starFigure.At(at, 7.5, art.Deep))
	target.DrawShape(starFigure.At(at, 5.5, color))
}

// DrawCity draws the light of any other city.
func DrawCity(target scene.RenderTarget, at mathutil.Vector) {
	target.DrawShape(scene.Glow.At(at, 7, art.Warm.Faded(0.55)))
	target.DrawShape(scene.Disc.At(at, 1.4, art.Warm))
}
