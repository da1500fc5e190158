package pickup

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The HUD is a row of buttons and counters under the field.
const (
	hudTop       = 627
	hudHeight    = 42
	hudLine      = hudTop + hudHeight/2
	hudMargin    = 12
	buttonWidth  = 196
	buttonPitch  = buttonWidth + 8
	deliveredMid = 930

	haloFigure scene.Figure = "O 50 50 50 O 50 50 -47"
)

// collectorButton returns the button that chooses the collector with that index.
func collectorButton(index int) mathutil.Rect {
	return mathutil.Rect{X: hudMargin + buttonPitch*float64(index), Y: hudTop, Width: buttonWidth, Height: hudHeight}
}

// helpersButton returns the button that starts and stops the helpers.
func helpersButton() mathutil.Rect {
	const afterTheCollectors = 3
	return collectorButton(afterTheCollectors)
}

// drawMarkers rings the active collector, and marks where a click has sent it.
func (g *Game) drawMarkers(canvas scene.RenderTarget) {
	color := g.Active().model.Look.Color
	canvas.DrawShape(haloFigure.At(g.Active().seenAt(canvas), collectorRadius+7, color))
	if g.hasWaypoint && !g.lab.reaches(g.waypoint) {
		art.DrawCrosshair(canvas, g.waypoint, color.Faded(0.7))
	}
}

// drawHUD draws the buttons, the count and the clock.
func (g *Game) drawHUD(canvas scene.RenderTarget) {
	for index := range g.collectors {
		g.drawCollectorButton(canvas, index)
	}
	helpers := "H   Helpers: parked"
	if g.helping {
		helpers = "H   Helpers: working"
	}
	art.DrawPanel(canvas, helpersButton())
	canvas.DrawText(label(helpers, helpersButton().X+18, art.Ink))
	canvas.DrawText(art.Caption("# / # DELIVERED", deliveredMid, hudLine).WithNumbers(g.Delivered(), TargetCount))
	clock := art.Heading("#.# s", scene.Width-2*hudMargin, hudLine, 26).WithNumbers(g.Tenths()/10, g.Tenths()%10)
	clock.Align, clock.Face, clock.Spacing = scene.Right, scene.Mono, 0
	canvas.DrawText(clock)
}

// drawCollectorButton shows a collector's key, look, name and state.
func (g *Game) drawCollectorButton(canvas scene.RenderTarget, index int) {
	collector, area := g.collectors[index], collectorButton(index)
	look := collector.model.Look
	art.DrawPanel(canvas, area)
	if index == g.active {
		canvas.DrawShape(scene.Box.In(area, look.Color.Faded(0.16)))
		art.DrawFrame(canvas, area, 3, look.Color)
	}
	canvas.DrawText(label("#", area.X+12, art.Ink).WithNumbers(index + 1))
	canvas.DrawShape(look.Figure.At(mathutil.Vector{X: area.X + 42, Y: hudLine}, 13, look.Color))
	canvas.DrawText(label(collector.model.Name, area.X+63, art.Ink))
	canvas.DrawText(label(collector.StateName(), area.X+126, collector.stateColor()))
}

// label returns the text of a button, starting at x.
func label(content string, x float64, color scene.Color) scene.Text {
	text := art.Body(content, x, hudLine)
	text.Size, text.Color = 16, color
	return text
}
