package mapmaker

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const flagFigure scene.Figure = "M 10 0 L 100 28 L 26 56 L 26 100 L 10 100"

// peak is a mountain on the map. It flies a flag once it is encircled.
type peak struct {
	cell  Cell
	board *Board
}

func (p *peak) Draw(target scene.RenderTarget) {
	drawTile(target, Mountain, cellArea(p.cell), 1)
	if p.board.encircled(p.cell) {
		target.DrawShape(flagFigure.At(p.Position().Add(mathutil.Vector{X: 13, Y: -12}), 8, art.Warm))
	}
}

func (p *peak) Update(float64) {}

func (p *peak) Alive() bool { return true }

// Position and StateName are for the inspector.
func (p *peak) Position() mathutil.Vector { return cellArea(p.cell).Center() }

func (p *peak) StateName() string {
	if p.board.encircled(p.cell) {
		return "encircled"
	}
	return "open"
}
