package mapmaker

import (
	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Legend returns what a player will see, for the instructions.
func Legend() []info.Sight {
	const zoom = 0.68
	origin := Cell{1, 1}
	var empty, crowded, ringed Board
	crowded.fill(shape{{0, 1}}, origin, Town)
	ringed.fill(origin.sides(), Cell{}, Farm)
	held := func(board *Board) *piece {
		return &piece{element: element{Forest, 1, shape{{0, 0}, {0, 1}}}, board: board, move: Move{Cell: origin}}
	}
	pair, single := patch{origin, origin.plus(Cell{0, 1})}.area().Center(), patch{origin, origin}
	return []info.Sight{
		{Picture: ui.Still(drawTerrains), Line: "Forest, town, water and farm. You get one element at a time, and place it on the map."},
		{Picture: ui.Still(drawCost), Line: "An element takes 1 or 2 hourglasses. A season has 7, and the game ends after winter."},
		{Picture: ui.CloseUp(held(&empty).Draw, pair, zoom), Line: "A white outline: the element fits. A number on it shows what it would gain this season."},
		{Picture: ui.CloseUp(held(&crowded).Draw, pair, zoom), Line: "Crosses: it does not fit. Every cell under it must be empty."},
		{Picture: ui.CloseUp((&peak{cell: origin, board: &ringed}).Draw, single.area().Center(), zoom), Line: "Fill all four sides of a mountain to earn 1 point. It then gets a flag."},
		{Picture: ui.CloseUp(func(target scene.RenderTarget) {
			drawTile(target, Water, single.area(), 1)
			single.drawFrame(target)
		}, single.area().Center(), zoom), Line: "Point at a mission, and the cells that score for it get a frame."},
	}
}

func drawTerrains(target scene.RenderTarget) {
	const side = 24
	for index, terrain := range [...]Terrain{Forest, Town, Water, Farm} {
		drawTile(target, terrain, mathutil.Rect{X: side * float64(index%2-1), Y: side * float64(index/2-1), Width: side, Height: side}, 1)
	}
}

func drawCost(target scene.RenderTarget) {
	const pitch = 24
	for index, color := range [...]scene.Color{Season(0).color(), Season(0).color(), art.Line} {
		target.DrawShape(hourglassFigure.At(mathutil.Vector{X: pitch * float64(index-1)}, 11, color))
	}
}
