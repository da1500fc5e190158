package pickup

import (
	"fmt"
	"strconv"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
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
	pointsMiddle = 914

	haloFigure scene.Figure = "O 50 50 50 O 50 50 -47"
)

// collectorButton returns the button that chooses the collector with that index.
func collectorButton(index int) controls.Button {
	return controls.Button{Area: buttonArea(index), Keys: []scene.Key{scene.Key(strconv.Itoa(index + 1))}}
}

// helpersButton returns the button that starts and stops the helpers.
func helpersButton() controls.Button {
	const afterTheCollectors = 3
	return controls.Button{Area: buttonArea(afterTheCollectors), Keys: []scene.Key{"h", scene.PadY}}
}

// buttonArea returns a place in the row of buttons.
func buttonArea(index int) mathutil.Rect {
	return mathutil.Rect{X: hudMargin + buttonPitch*float64(index), Y: hudTop, Width: buttonWidth, Height: hudHeight}
}

// drawMarkers rings the active collector, and marks where a click has sent it.
func (g *Game) drawMarkers(canvas scene.RenderTarget) {
	color := g.Active().model.Look.Color
	g.Active().drawRing(canvas)
	if g.hasWaypoint && !g.lab.reaches(g.waypoint) {
		art.DrawCrosshair(canvas, g.waypoint, color.Faded(0.7))
	}
}

// drawRing marks the collector as the one that the player steers.
func (c *Collector) drawRing(canvas scene.RenderTarget) {
	canvas.DrawShape(haloFigure.At(c.seenAt(canvas), collectorRadius+7, c.model.Look.Color))
}

// drawHUD draws the buttons and the counters.
func (g *Game) drawHUD(canvas scene.RenderTarget) {
	for index := range g.collectors {
		g.drawCollectorButton(canvas, index)
	}
	helpers := ui.Button{Area: helpersButton().Area, Label: "Helpers: parked", Size: 16, Key: g.names.Of("h")}
	if g.helping {
		helpers.Label = "Helpers: working"
	}
	helpers.Draw(canvas)
	g.drawCounters(canvas)
}

// drawCounters draws the points, the clock and the count. The room under the
// points is left for the best score.
func (g *Game) drawCounters(canvas scene.RenderTarget) {
	const upper, lower, right = hudLine - 10, hudLine + 12, scene.Width - hudMargin
	canvas.DrawText(art.Strong(fmt.Sprintf("%d points", g.pointsLeft()), pointsMiddle, upper, art.Warm).Aligned(scene.Centered))
	clock := fmt.Sprintf("%.1f s", float64(g.Tenths())/10)
	canvas.DrawText(art.Note(clock, right, upper, art.Ink).Sized(22).Aligned(scene.Right))
	canvas.DrawText(art.Caption(fmt.Sprintf("%d / %d DELIVERED", g.Delivered(), TargetCount), right, lower).Aligned(scene.Right))
}

// drawCollectorButton shows a collector's key, look, name and state.
func (g *Game) drawCollectorButton(canvas scene.RenderTarget, index int) {
	collector, area := g.collectors[index], buttonArea(index)
	look := collector.model.Look
	ui.DrawCard(canvas, area, look.Color, index == g.active)
	canvas.DrawText(label(g.names.Of(collectorButton(index).Keys[0]), area.X+12, art.Ink).Within(16))
	canvas.DrawShape(look.Figure.At(mathutil.Vector{X: area.X + 42, Y: hudLine}, 13, look.Color))
	canvas.DrawText(label(collector.model.Name, area.X+63, art.Ink))
	canvas.DrawText(label(collector.StateName(), area.X+126, collector.stateColor()))
}

// label returns the text of a button, starting at x.
func label(content string, x float64, color scene.Color) scene.Text {
	return art.Small(content, x, hudLine, color).Sized(16)
}
