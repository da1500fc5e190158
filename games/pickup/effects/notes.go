package effects

import (
	"missile-command/games/pickup"
	"missile-command/kit/art"
	"missile-command/scene"
)

// Notes draws, for the inspector, the links that only this game has.
type Notes struct {
	Game *pickup.Game
}

// Draw joins each collector to where it is heading.
func (n Notes) Draw(canvas scene.RenderTarget) {
	for rover := range scene.All[*pickup.Collector](n.Game.Scene()) {
		canvas.DrawShape(scene.Bar.Between(rover.Position(), rover.Destination(), 1.2, art.Warm.Faded(0.7)))
	}
}
