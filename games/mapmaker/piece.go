package mapmaker

import (
	"slices"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	dryingTicks  = 30 // for which a piece that was just placed is paler
	outlineWidth = 3

	crossFigure scene.Figure = "M 0 16 L 16 0 L 50 34 L 84 0 L 100 16 L 66 50 L 100 84 L 84 100 L 50 66 L 16 100 L 0 84 L 34 50"
)

// piece is an element that has been dealt: first in hand, where it is the
// preview, and then on the map. The newest is drawn on top, and is the one in hand.
type piece struct {
	element
	board    *Board
	move     Move
	dealtAs  Move
	shrunk   bool // it fits nowhere, so it is one cell
	placed   bool
	wetTicks int
}

// shapeIn returns the cells that the piece would cover in the given pose.
func (p *piece) shapeIn(pose Pose) shape {
	if p.shrunk {
		return shape{{}}
	}
	return p.shape.posed(pose)
}

func (p *piece) fits() bool { return p.board.fits(p.shapeIn(p.move.Pose), p.move.Cell) }

// waiting reports whether the piece still lies as it was dealt, over the one
// before. That is not a mistake of the player's, so it is not shown as one.
func (p *piece) waiting() bool { return !p.placed && p.move == p.dealtAs && !p.fits() }

func (p *piece) putDown(move Move) {
	p.move, p.placed, p.wetTicks = move, true, dryingTicks
}

func (p *piece) Update(float64) { p.wetTicks = max(p.wetTicks-1, 0) }

func (p *piece) Alive() bool { return true }

func (p *piece) Draw(target scene.RenderTarget) {
	shape := p.shapeIn(p.move.Pose)
	if p.waiting() {
		p.drawOutline(target, shape, art.Muted.Faded(0.7))
		return
	}
	for _, step := range shape {
		p.drawCell(target, p.move.plus(step))
	}
	switch {
	case p.placed:
	case p.fits():
		p.drawOutline(target, shape, art.Ink)
	default:
		p.drawOutline(target, shape, art.Danger)
	}
}

func (p *piece) drawCell(target scene.RenderTarget, cell Cell) {
	const heldOpacity, blockedOpacity, wetness = 0.85, 0.4, 0.5
	area := cellArea(cell)
	switch {
	case p.placed:
		drawTile(target, p.terrain, area, 1)
		if p.wetTicks > 0 {
			wet := (float64(p.wetTicks) - target.Blend()) / dryingTicks
			target.DrawShape(tileFigure.In(area.Inset(tileGap), p.terrain.look().light.Faded(wetness*wet)))
		}
	case p.board.at(cell) != Empty:
		target.DrawShape(tileFigure.In(area.Inset(tileGap), art.Deep.Faded(0.55)))
		target.DrawShape(crossFigure.At(area.Center(), cellSize/5, scene.White))
	case p.fits():
		drawTile(target, p.terrain, area, heldOpacity)
	default:
		drawTile(target, p.terrain, area, blockedOpacity)
	}
}

// drawOutline draws each side of a cell that no other cell of the shape shares.
func (p *piece) drawOutline(target scene.RenderTarget, shape shape, color scene.Color) {
	for _, step := range shape {
		for _, side := range step.sides() {
			if slices.Contains(shape, side) {
				continue
			}
			between := mathutil.Lerp(cellArea(p.move.plus(step)).Center(), cellArea(p.move.plus(side)).Center(), 0.5)
			size := mathutil.Vector{X: cellSize + outlineWidth, Y: outlineWidth}
			if side.Row == step.Row {
				size.X, size.Y = size.Y, size.X
			}
			target.DrawShape(scene.Shape{Figure: scene.Box, Center: between, Size: size, Color: color})
		}
	}
}

// Position returns the middle of the pivot.
func (p *piece) Position() mathutil.Vector { return cellArea(p.move.Cell).Center() }

// StateName is for the inspector.
func (p *piece) StateName() string {
	switch {
	case p.placed:
		return "placed"
	case p.fits():
		return "fits"
	default:
		return "blocked"
	}
}
