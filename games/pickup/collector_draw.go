package pickup

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	beamLength = 130
	beamWidth  = 70
	clawRadius = 22

	wheelsFigure scene.Figure = "M 6 0 L 40 0 L 40 18 L 26 18 L 26 82 L 40 82 L 40 100 L 6 100 L 6 82 L 20 82 L 20 18 L 6 18" +
		" M 56 0 L 90 0 L 90 18 L 76 18 L 76 82 L 90 82 L 90 100 L 56 100 L 56 82 L 70 82 L 70 18 L 56 18"
	clawsFigure scene.Figure = "M 0 40 Q 14 -6 84 4 L 70 16 Q 24 10 14 50 Q 24 90 70 84 L 84 96 Q 14 106 0 60"
	beamFigure  scene.Figure = "M 0 38 L 94 0 Q 106 50 94 100 L 0 62"

	// The sign on the roof.
	idleFigure     scene.Figure = "M 12 8 L 40 8 L 40 92 L 12 92 M 60 8 L 88 8 L 88 92 L 60 92"
	movingFigure   scene.Figure = "M 8 2 L 100 50 L 8 98 L 30 50"
	carryingFigure scene.Figure = "M 50 0 L 100 50 L 50 100 L 0 50"

	wheelColor scene.Color = 0x6674A8FF
)

// Draw draws the rover. Each state has its own sign on the roof; a moving
// rover also has its headlight on, and a carrying one has its claws out.
func (c *Collector) Draw(canvas scene.RenderTarget) {
	center := c.seenAt(canvas)
	angle := c.lastAngle + (c.angle-c.lastAngle)*canvas.Blend()
	forward := mathutil.Heading(angle)
	sign := idleFigure
	switch c.state {
	case Moving:
		sign = movingFigure
		canvas.DrawShape(beamFigure.Between(center, center.Add(forward.Scale(beamLength)), beamWidth, art.Ink.Faded(0.09)))
	case Carrying:
		sign = carryingFigure
		canvas.DrawShape(clawsFigure.At(center.Add(forward.Scale(gripDistance-4)), clawRadius, art.Ink).Turned(angle))
	}
	canvas.DrawShape(scene.Glow.At(center, 1.5*collectorRadius, art.Deep))
	canvas.DrawShape(wheelsFigure.At(center, collectorRadius-3, wheelColor).Turned(angle))
	canvas.DrawShape(c.model.Look.Figure.At(center, collectorRadius, c.model.Look.Color).Turned(angle))
	canvas.DrawShape(scene.Disc.At(center, 11, art.Deep))
	canvas.DrawShape(sign.At(center, 6.5, c.stateColor()).Turned(angle))
}

// stateColor returns the colour that goes with the collector's state.
func (c *Collector) stateColor() scene.Color {
	return [...]scene.Color{Idle: art.Muted, Moving: art.Good, Carrying: art.Warm}[c.state]
}

// seenAt returns where to draw the collector in a frame between two ticks.
func (c *Collector) seenAt(canvas scene.RenderTarget) mathutil.Vector {
	return mathutil.Lerp(c.previous, c.position, canvas.Blend())
}
