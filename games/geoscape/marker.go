package geoscape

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
	inner.Size, inner.Color = shape.Size.Sub(mathutil.Vector{X: rim / 2, Y: rim / 2}), pale.Faded(float64(shape.Color&0xFF)/0xFF)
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
