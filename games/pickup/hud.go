package pickup

import (
	"fmt"
	"strconv"

	"missile-command/kit/art"
	"missile-command/kit/controls"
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
	helpers := "{h}   Helpers: parked"
	if g.helping {
		helpers = "{h}   Helpers: working"
	}
	art.DrawPanel(canvas, helpersButton().Area)
	canvas.DrawText(label(g.Names.Fill(helpers), helpersButton().Area.X+18, art.Ink))
	canvas.DrawText(art.Caption(fmt.Sprintf("%d / %d DELIVERED", g.Delivered(), TargetCount), deliveredMid, hudLine))
	clock := fmt.Sprintf("%.1f s", float64(g.Tenths())/10)
	canvas.DrawText(art.Note(clock, scene.Width-2*hudMargin, hudLine, art.Ink).Sized(26).Aligned(scene.Right))
}

// drawCollectorButton shows a collector's key, look, name and state.
func (g *Game) drawCollectorButton(canvas scene.RenderTarget, index int) {
	collector, area := g.collectors[index], buttonArea(index)
	look := collector.model.Look
	art.DrawPanel(canvas, area)
	if index == g.active {
		canvas.DrawShape(scene.Box.In(area, look.Color.Faded(0.16)))
		art.DrawFrame(canvas, area, 3, look.Color)
	}
	canvas.DrawText(label(g.Names.Of(collectorButton(index).Keys[0]), area.X+12, art.Ink))
	canvas.DrawShape(look.Figure.At(mathutil.Vector{X: area.X + 42, Y: hudLine}, 13, look.Color))
	canvas.DrawText(label(collector.model.Name, area.X+63, art.Ink))
	canvas.DrawText(label(collector.StateName(), area.X+126, collector.stateColor()))
}

// label returns the text of a button, starting at x.
func label(content string, x float64, color scene.Color) scene.Text {
	return art.Small(content, x, hudLine, color).Sized(16)
}
