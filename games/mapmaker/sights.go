package mapmaker

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/scene"
)

// Legend returns what a player will see, for the instructions.
func Legend() []menu.Sight {
	origin := Cell{1, 1}
	var empty, crowded, ringed Board
	crowded.fill(shape{{0, 1}}, origin, Town)
	ringed.fill(origin.sides(), Cell{}, Farm)
	held := func(board *Board) *piece {
		return &piece{element: element{Forest, 1, shape{{0, 0}, {0, 1}}}, board: board, move: Move{Cell: origin}}
	}
	pair, single := patch{origin, origin.plus(Cell{0, 1})}, patch{origin, origin}
	return []menu.Sight{
		{Picture: drawing(drawTerrains), Line: "Forest, town, water and farm. You get one element at a time, and place it on the map."},
		{Picture: drawing(drawCost), Line: "An element takes 1 or 2 hourglasses. A season has 7, and the game ends after winter."},
		{Picture: closeUp(pair, held(&empty)), Line: "A white outline: the element fits. A number on it shows what it would gain this season."},
		{Picture: closeUp(pair, held(&crowded)), Line: "A red outline: it does not fit. Every cell under it must be empty."},
		{Picture: closeUp(single, &peak{cell: origin, board: &ringed}), Line: "Fill all four sides of a mountain to earn 1 point. It then gets a flag."},
		{Picture: closeUp(single, drawing(func(target scene.RenderTarget) {
			drawTile(target, Water, single.area(), 1)
			single.drawFrame(target)
		})), Line: "Point at a mission, and the cells that score for it get a frame."},
	}
}

// closeUp draws something that lies on a patch of the map around (0, 0) instead.
func closeUp(where patch, object scene.Drawable) drawing {
	const zoom = 0.68
	return func(target scene.RenderTarget) {
		target.PushView(scene.View{Offset: where.area().Center().Scale(-zoom), Zoom: zoom})
		object.Draw(target)
		target.PopView()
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
