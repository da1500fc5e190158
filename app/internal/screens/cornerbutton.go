package screens

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The button in the canvas's top left corner lets a mouse alone reach the pause menu.
// Its clicks never reach the game, so it changes no replay.

const (
	cornerReach              = 36
	menuFigure  scene.Figure = "M 0 5 H 100 V 21 H 0 Z M 0 42 H 100 V 58 H 0 Z M 0 79 H 100 V 95 H 0 Z"
)

// isInCorner is true beyond the canvas too, where a mouse ends up when it is pushed into the corner.
func isInCorner(point mathutil.Vector) bool { return point.X < cornerReach && point.Y < cornerReach }

func clicksCorner(event scene.Event) bool {
	return event.Kind == scene.MousePressed && isInCorner(event.Position)
}

func drawCornerButton(target scene.RenderTarget, pointer mathutil.Vector) {
	area := mathutil.Rect{X: 4, Y: 4, Width: 28, Height: 26}
	target.DrawShape(menuFigure.At(area.Center(), 7, art.DrawButton(target, area, isInCorner(pointer))))
}
