package screen

import (
	"strconv"

	"missile-command/games/geoscape/war"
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
	area := screenArea()
	height := area.Height - top - screenPadding
	return mathutil.Rect{X: area.X + screenPadding, Y: area.Y + top, Width: planWidth, Height: height}
}

func commandCentre() mathutil.Vector {
	return mathutil.Vector{X: planArea().Center().X, Y: planArea().Y + radarYard/2}
}

// radarPlot returns the middle of a radar's place on the plan.
func radarPlot(index int) mathutil.Vector {
	const across, down = 92, 29
	offsets := [war.MostRadars]mathutil.Vector{
		{X: -across, Y: -down},
		{X: across, Y: -down},
		{X: -across, Y: down},
		{X: across, Y: down},
	}
	return commandCentre().Add(offsets[index])
}

// hangarPlot returns a hangar's place on the plan. They are built in pairs, from the top.
func hangarPlot(index int) mathutil.Rect {
	const verge = 12
	plan := planArea()
	top := plan.Y + radarYard + 6 + hangarPitch*float64(index/2)
	plot := mathutil.Rect{X: plan.X + verge, Y: top, Width: hangarWidth, Height: hangarHeight}
	if index%2 == 1 {
		plot.X = plan.X + plan.Width - verge - hangarWidth
	}
	return plot
}

// drawPlan draws the base from above. What is not built yet is a faint outline.
func drawPlan(target scene.RenderTarget, base *war.Base) {
	target.DrawShape(scene.Box.In(planArea(), lawnColor))
	art.DrawFrame(target, planArea(), 1, art.Line)
	for index := range war.MostRadars {
		drawRadarPlot(target, radarPlot(index), index < base.Radars)
	}
	for index := range war.MostHangars {
		drawHangarPlot(target, hangarPlot(index), index < base.Hangars)
	}
	drawRunway(target, hangarPlot(base.Hangars-1).Y+hangarHeight)
	target.DrawShape(scene.Disc.At(commandCentre(), 36, concreteColor))
	drawMarker(target, baseFigure.At(commandCentre(), 24, art.Accent))
	fleet := base.Fleet
	for index, craft := range fleet {
		drawParked(target, craft, hangarPlot(index).Center())
	}
	for index := len(fleet); index < base.Hangars; index++ {
		middle := hangarPlot(index).Center()
		label := Plain("empty hangar", middle.X, middle.Y, art.Muted)
		target.DrawText(label.Aligned(scene.Centered).Within(hangarWidth - 10))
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
	runway := mathutil.Vector{X: commandCentre().X, Y: plot.Center().Y}
	target.DrawShape(scene.Bar.Between(plot.Center(), runway, 22, concreteColor))
	target.DrawShape(scene.Box.In(plot, concreteColor))
	target.DrawShape(scene.Box.In(plot.Inset(3), roofColor))
}

// drawRunway draws it from the command centre down to end.
func drawRunway(target scene.RenderTarget, end float64) {
	const dash = 12
	start := commandCentre()
	runway := mathutil.Rect{X: start.X - runwayWidth/2, Y: start.Y, Width: runwayWidth, Height: end - start.Y}
	target.DrawShape(scene.Box.In(runway, concreteColor))
	for y := start.Y + 4*dash; y+dash < end; y += 2 * dash {
		target.DrawShape(scene.Box.In(mathutil.Rect{X: start.X - 1, Y: y, Width: 2, Height: dash}, art.Ink.Faded(0.6)))
	}
}

// drawParked draws a craft in its hangar, faintly while it is away, with its name and its victories.
func drawParked(target scene.RenderTarget, craft *war.Craft, middle mathutil.Vector) {
	figure, color := craftLook(craft.Kind)
	name := art.Strong(craft.Record.Name(), middle.X, middle.Y+8, color).Sized(SmallText)
	target.DrawText(name.Aligned(scene.Centered).Within(hangarWidth - 10))
	target.DrawText(Plain(craft.State.String(), middle.X, middle.Y+23, art.Muted).Aligned(scene.Centered))
	if !craft.AtHome() {
		color = color.Faded(0.25)
	}
	top := middle.Sub(mathutil.Vector{Y: 16})
	target.DrawShape(figure.At(top.Sub(mathutil.Vector{X: 22}), 14, color).Turned(-90))
	target.DrawShape(starFigure.At(top.Add(mathutil.Vector{X: 8}), 7, art.Warm))
	target.DrawText(Plain(strconv.Itoa(craft.Record.Victories), top.X+19, top.Y, art.Warm))
}
