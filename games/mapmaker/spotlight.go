package mapmaker

import (
	"fmt"
	"slices"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The cards that can be pointed at are the four missions, and then the mountains.
const (
	noCard       = -1
	mountainCard = SeasonCount
)

// moveSpotlight chooses the card whose cells are lit. It changes only the look.
func (g *Game) moveSpotlight(event scene.Event) {
	switch {
	case controls.FromMouse(event):
		g.litCard = cardAt(event.Position)
	case event.Presses(scene.KeyTab, scene.PadB):
		g.litCard++
		if g.litCard > mountainCard {
			g.litCard = noCard
		}
	case event.Kind == scene.KeyPressed: // the player is back at work on the element
		g.litCard = noCard
	}
}

func cardAt(position mathutil.Vector) int {
	for index := range mountainCard + 1 {
		if spotlightArea(index).Contains(position) {
			return index
		}
	}
	return noCard
}

func spotlightArea(card int) mathutil.Rect {
	if card == mountainCard {
		return mountainPanel()
	}
	return cardArea(card)
}

// litMission returns the mission of the lit card. There must be one.
func (g *Game) litMission() Mission {
	if g.litCard == mountainCard {
		return Mission{title: "Mountains", points: 1, find: encircledMountains}
	}
	return g.missions[g.litCard]
}

// drawSpotlight covers the map with one on which only the cells that score are
// bright, and writes their sum under it.
func (g *Game) drawSpotlight(target scene.RenderTarget) {
	mission := g.litMission()
	patches := mission.find(g.board)
	target.DrawShape(scene.Box.In(mapArea().Inset(-outlineWidth), art.Deep))
	drawBoard(target, &g.board, func(cell Cell) bool {
		return slices.ContainsFunc(patches, func(lit patch) bool { return lit.contains(cell) })
	})
	if !g.yearIsOver() {
		g.hand.drawOutline(target, g.hand.shapeIn(g.hand.move.Pose), art.Line)
	}
	for _, lit := range patches {
		lit.drawFrame(target)
	}
	art.DrawFrame(target, spotlightArea(g.litCard), outlineWidth, art.Warm)

	sum := fmt.Sprintf("%s: %d × %d = %d", mission.title, len(patches), mission.points, len(patches)*mission.points)
	note := fmt.Sprintf("Each frame on the map is worth %d.", mission.points)
	if len(patches) == 0 {
		note = "Nothing on the map scores for it yet."
	} else if g.litCard == mountainCard {
		note = "Each framed mountain earns 1 point, once in the year."
	}
	drawStatusLines(target, sum, art.Warm, note, art.Muted)
}

func (p patch) drawFrame(target scene.RenderTarget) {
	art.DrawFrame(target, p.area().Inset(1), outlineWidth, art.Warm)
}

func (p patch) area() mathutil.Rect {
	first, last := cellArea(p.first), cellArea(p.last)
	return mathutil.Rect{X: first.X, Y: first.Y, Width: last.X + cellSize - first.X, Height: last.Y + cellSize - first.Y}
}

// drawBoard draws every cell of a map, and dims those that are not bright.
func drawBoard(target scene.RenderTarget, board *Board, bright func(Cell) bool) {
	const dimOpacity = 0.25
	for cell := range everyCell() {
		opacity := dimOpacity
		if bright(cell) {
			opacity = 1
		}
		if terrain := board.at(cell); terrain == Empty {
			target.DrawShape(tileFigure.In(cellArea(cell).Inset(tileGap), emptyColor.Faded(2*opacity)))
		} else {
			drawTile(target, terrain, cellArea(cell), opacity)
		}
	}
}
