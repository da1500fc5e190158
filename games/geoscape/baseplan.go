package geoscape

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The plan of a base: a command centre among the radars, and below them a
// runway with hangars on both sides.
const (
	planWidth    = 276
	radarYard    = 128 // the height of the part with the radars
	padRadius    = 23
	runwayWidth  = 30
	hangarWidth  = 98
	hangarHeight = 72
	hangarPitch  = 80

	lawnColor     scene.Color = 0x12292BFF
	concreteColor scene.Color = 0x3A4560FF
	roofColor     scene.Color = 0x1B2444FF
)

func planArea() mathutil.Rect {
	const top = 76
	screen := baseScreen()
	return mathutil.Rect{X: screen.X + screenPadding, Y: screen.Y + top, Width: planWidth, Height: screen.Height - top - screenPadding}
}

func commandCentre() mathutil.Vector {
	return mathutil.Vector{X: planArea().Center().X, Y: planArea().Y + radarYard/2}
}

// radarPlot returns the middle of a radar's place on the plan.
func radarPlot(index int) mathutil.Vector {
	const across, down = 92, 29
	return commandCentre().Add([mostRadars]mathutil.Vector{{X: -across, Y: -down}, {X: across, Y: -down}, {X: -across, Y: down}, {X: across, Y: down}}[index])
}

// hangarPlot returns a hangar's place on the plan. They are built in pairs, from the top.
func hangarPlot(index int) mathutil.Rect {
	const verge = 12
	plan := planArea()
	plot := mathutil.Rect{X: plan.X + verge, Y: plan.Y + radarYard + 6 + hangarPitch*float64(index/2), Width: hangarWidth, Height: hangarHeight}
	if index%2 == 1 {
		plot.X = plan.X + plan.Width - verge - hangarWidth
	}
	return plot
}

// drawPlan draws the base from above. What is not built yet is a faint outline.
func (b *Base) drawPlan(target scene.RenderTarget) {
	target.DrawShape(scene.Box.In(planArea(), lawnColor))
	art.DrawFrame(target, planArea(), 1, art.Line)
	for index := range mostRadars {
		drawRadarPlot(target, radarPlot(index), index < b.radars)
	}
	for index := range mostHangars {
		drawHangarPlot(target, hangarPlot(index), index < b.hangars)
	}
	drawRunway(target, hangarPlot(b.hangars-1).Y+hangarHeight)
	target.DrawShape(scene.Disc.At(commandCentre(), 36, concreteColor))
	drawMarker(target, baseFigure.At(commandCentre(), 24, art.Accent))
	fleet := b.fleet()
	for index, craft := range fleet {
		craft.drawParked(target, hangarPlot(index).Center())
	}
	for index := len(fleet); index < b.hangars; index++ {
		middle := hangarPlot(index).Center()
		target.DrawText(plain("empty hangar", middle.X, middle.Y, art.Muted).Aligned(scene.Centered).Within(hangarWidth - 10))
	}
}

func drawRadarPlot(target scene.RenderTarget, at mathutil.Vector, built bool) {
	if !built {
		target.DrawShape(scene.Disc.At(at, padRadius, art.Deep.Faded(0.25)))
		target.DrawShape(radarFigure.At(at, 13, art.Muted.Faded(0.14)))
		return
	}
	target.DrawShape(scene.Bar.Between(commandCentre(), at, 9, concreteColor))
	target.DrawShape(scene.Disc.At(at, padRadius, concreteColor))
	target.DrawShape(scene.Disc.At(at, padRadius-3, roofColor))
	target.DrawShape(radarFigure.At(at, 13, art.Accent))
}

func drawHangarPlot(target scene.RenderTarget, plot mathutil.Rect, built bool) {
	if !built {
		target.DrawShape(scene.Box.In(plot, art.Deep.Faded(0.25)))
		target.DrawShape(hangarFigure.At(plot.Center(), 16, art.Muted.Faded(0.14)))
		return
	}
	target.DrawShape(scene.Bar.Between(plot.Center(), mathutil.Vector{X: commandCentre().X, Y: plot.Center().Y}, 22, concreteColor))
	target.DrawShape(scene.Box.In(plot, concreteColor))
	target.DrawShape(scene.Box.In(plot.Inset(3), roofColor))
}

// drawRunway draws it from the command centre down to end.
func drawRunway(target scene.RenderTarget, end float64) {
	const dash = 12
	start := commandCentre()
	target.DrawShape(scene.Box.In(mathutil.Rect{X: start.X - runwayWidth/2, Y: start.Y, Width: runwayWidth, Height: end - start.Y}, concreteColor))
	for y := start.Y + 4*dash; y+dash < end; y += 2 * dash {
		target.DrawShape(scene.Box.In(mathutil.Rect{X: start.X - 1, Y: y, Width: 2, Height: dash}, art.Ink.Faded(0.6)))
	}
}

// drawParked draws the craft in its hangar, faintly while it is away.
func (c *Craft) drawParked(target scene.RenderTarget, middle mathutil.Vector) {
	model := c.kind.model()
	if !c.atHome() {
		model.color = model.color.Faded(0.25)
	}
	target.DrawShape(model.figure.At(middle.Sub(mathutil.Vector{Y: 16}), 14, model.color).Turned(-90))
	target.DrawText(plain(c.kind.String(), middle.X, middle.Y+8, art.Ink).Aligned(scene.Centered).Within(hangarWidth - 10))
	target.DrawText(plain(c.StateName(), middle.X, middle.Y+23, art.Muted).Aligned(scene.Centered))
}
