package mapmaker

import (
	"strconv"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	tileGap    = 1.5
	symbolSize = 0.34 // its radius, as a share of the tile's side

	tileFigure scene.Figure = "M 12 0 L 88 0 Q 100 0 100 12 L 100 88 Q 100 100 88 100 L 12 100 Q 0 100 0 88 L 0 12 Q 0 0 12 0"

	peakFigure scene.Figure = "M 0 90 L 38 8 L 60 52 L 72 34 L 100 90 M 38 28 L 28 50 L 38 44 L 48 50"
	treeFigure scene.Figure = "M 50 0 L 76 36 L 64 36 L 84 62 L 70 62 L 92 86 L 57 86 L 57 100 L 43 100 L 43 86" +
		" L 8 86 L 30 62 L 16 62 L 36 36 L 24 36"
	houseFigure scene.Figure = "M 50 4 L 68 20 L 68 8 L 80 8 L 80 31 L 100 50 L 86 50 L 86 94 L 60 94 L 60 62 L 40 62 L 40 94 L 14 94 L 14 50 L 0 50"
	wavesFigure scene.Figure = "M 0 20 Q 25 -2 50 16 Q 75 34 100 12 L 100 26 Q 75 48 50 30 Q 25 12 0 34" +
		" M 0 47 Q 25 25 50 43 Q 75 61 100 39 L 100 53 Q 75 75 50 57 Q 25 39 0 61" +
		" M 0 74 Q 25 52 50 70 Q 75 88 100 66 L 100 80 Q 75 102 50 84 Q 25 66 0 88"
	wheatFigure scene.Figure = "M 46 30 L 54 30 L 54 100 L 46 100 M 50 0 Q 68 18 50 36 Q 32 18 50 0" +
		" M 84 26 Q 84 54 54 56 Q 54 28 84 26 M 16 26 Q 46 28 46 56 Q 16 54 16 26" +
		" M 84 56 Q 84 84 54 86 Q 54 58 84 56 M 16 56 Q 46 58 46 86 Q 16 84 16 56"

	emptyColor scene.Color = 0x1A2148FF
)

// look is how a terrain is shown: a light symbol on a darker ground.
type look struct {
	name          string
	symbol        scene.Figure
	ground, light scene.Color
}

func (t Terrain) look() look {
	return [...]look{
		Mountain: {"Mountain", peakFigure, 0x5B5484FF, 0xE4E0FFFF},
		Forest:   {"Forest", treeFigure, 0x17724BFF, 0xA2F5C0FF},
		Town:     {"Town", houseFigure, 0xA9483AFF, 0xFFD3BDFF},
		Water:    {"Water", wavesFigure, 0x1F5FBDFF, 0xAEE9FFFF},
		Farm:     {"Farm", wheatFigure, 0xA67A1CFF, 0xFFF0B3FF},
	}[t]
}

// drawTile fills area with a terrain.
func drawTile(target scene.RenderTarget, terrain Terrain, area mathutil.Rect, opacity float64) {
	look := terrain.look()
	target.DrawShape(tileFigure.In(area.Inset(tileGap), look.ground.Faded(opacity)))
	target.DrawShape(look.symbol.At(area.Center(), symbolSize*area.Width, look.light.Faded(opacity)))
}

// drawGrid draws the map with every cell empty.
func drawGrid(target scene.RenderTarget) {
	art.DrawPanel(target, mapPanel())
	for cell := range everyCell() {
		target.DrawShape(tileFigure.In(cellArea(cell).Inset(tileGap), emptyColor))
	}
}

// drawNumbers numbers the rows and the columns.
func drawNumbers(target scene.RenderTarget) {
	for index := range Size {
		middle := cellArea(Cell{index, index}).Center()
		target.DrawText(art.Small(strconv.Itoa(index+1), middle.X, mapTop-10, art.Muted).Aligned(scene.Centered))
		target.DrawText(art.Small(strconv.Itoa(index+1), mapLeft-15, middle.Y, art.Muted).Aligned(scene.Centered))
	}
}
