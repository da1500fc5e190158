package mapmaker

import (
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The map is in the middle of the canvas. The season, the element and the
// points are on its left, the missions on its right, and the status under it.
const (
	cellSize = 48
	mapSide  = Size * cellSize
	mapLeft  = 335
	mapTop   = 74

	mapBorder   = 5
	panelTop    = 52
	panelBottom = 663
	panelGap    = 8
	padding     = 14
	leftEdge    = 12
	leftWidth   = 284
	rightEdge   = mapLeft + mapSide + mapBorder + panelGap
	rightWidth  = scene.Width - leftEdge - rightEdge

	seasonHeight = 118
	handHeight   = 272
	cardHeight   = 122
	buttonHeight = 50
	scoreHeading = 38
	scorePitch   = 31
)

// Area returns the part of the canvas that shows the map.
func (g *Game) Area() mathutil.Rect { return mapArea() }

func mapArea() mathutil.Rect {
	return mathutil.Rect{X: mapLeft, Y: mapTop, Width: mapSide, Height: mapSide}
}

// mapPanel holds the map, and the numbers of its rows and columns.
func mapPanel() mathutil.Rect {
	const left = leftEdge + leftWidth + panelGap
	return mathutil.Rect{X: left, Y: panelTop, Width: rightEdge - panelGap - left, Height: mapTop + mapSide + mapBorder - panelTop}
}

func cellArea(cell Cell) mathutil.Rect {
	return mathutil.Rect{X: mapLeft + cellSize*float64(cell.Column), Y: mapTop + cellSize*float64(cell.Row), Width: cellSize, Height: cellSize}
}

// cellAt returns the cell of the map that is nearest to position.
func cellAt(position mathutil.Vector) Cell {
	inside := mapArea().Inset(1).Clamp(position)
	return Cell{Row: int((inside.Y - mapTop) / cellSize), Column: int((inside.X - mapLeft) / cellSize)}
}

func seasonPanel() mathutil.Rect {
	return mathutil.Rect{X: leftEdge, Y: panelTop, Width: leftWidth, Height: seasonHeight}
}

func handPanel() mathutil.Rect {
	panel := below(seasonPanel())
	panel.Height = handHeight
	return panel
}

func scorePanel() mathutil.Rect { return below(handPanel()) }

// scoreRow returns a season's line of the score panel. The total follows winter.
func scoreRow(season Season) mathutil.Rect {
	panel := scorePanel()
	return mathutil.Rect{X: panel.X + 1, Y: panel.Y + scoreHeading + scorePitch*float64(season), Width: panel.Width - 2, Height: scorePitch}
}

func rotateButton() controls.Button {
	inner := handPanel().Inset(panelGap)
	area := mathutil.Rect{X: inner.X, Y: inner.Y + inner.Height - buttonHeight, Width: (inner.Width - panelGap) / 2, Height: buttonHeight}
	return controls.Button{Area: area, Keys: []scene.Key{"r", "e", scene.WheelDown, scene.PadX, scene.PadRightShoulder}}
}

func mirrorButton() controls.Button {
	area := rotateButton().Area
	area.X += area.Width + panelGap
	return controls.Button{Area: area, Keys: []scene.Key{"f", scene.MouseRight, scene.PadY}}
}

func cardArea(index int) mathutil.Rect {
	return mathutil.Rect{X: rightEdge, Y: panelTop + (cardHeight+panelGap)*float64(index), Width: rightWidth, Height: cardHeight}
}

func mountainPanel() mathutil.Rect { return below(cardArea(SeasonCount - 1)) }

func statusPanel() mathutil.Rect { return below(mapPanel()) }

// below returns all the room under area.
func below(area mathutil.Rect) mathutil.Rect {
	top := area.Y + area.Height + panelGap
	return mathutil.Rect{X: area.X, Y: top, Width: area.Width, Height: panelBottom - top}
}
