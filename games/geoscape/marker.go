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

// drawGauge draws a ring that closes as share goes from 0 to 1.
func drawGauge(target scene.RenderTarget, at mathutil.Vector, share float64, color scene.Color) {
	const top, width = -90, 2.5
	target.DrawShape(scene.Disc.At(at, gaugeRadius+width, art.Deep.Faded(0.6)))
	scene.Ring{Center: at, Radius: gaugeRadius, Width: width, Color: color}.DrawArc(target, top, 360*share)
}
