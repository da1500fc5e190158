package render

import (
	"image"
	"math"
	"slices"

	"missile-command/mathutil"
	"missile-command/scene"
)

// The layer reaches this many canvas units past the canvas, so that a shake
// from one side to the other only has to move it.
const layerMargin = 25

// backdrop draws what a frame has kept. If those are the calls of the last
// frame, one copy of the backend's layer stands in for them all.
type backdrop struct {
	calls   []drawCall // of the last frame
	zoom    float64
	canvas  image.Rectangle
	wasSame bool // the last frame had the backdrop of the one before it
	state   layerState
	origin  image.Point // where the calls have their (0, 0) in the layer
}

// layerState says whether the backend's layer shows the calls.
type layerState int

const (
	layerMissing layerState = iota
	layerReady
	layerRefused
)

// draw covers the canvas with calls on black. View ends in pixels.
func (b *backdrop) draw(p *painter, calls []drawCall, view scene.View, canvas image.Rectangle) {
	same := view.Zoom == b.zoom && canvas == b.canvas && slices.Equal(calls, b.calls)
	// Making a layer costs more than drawing. So a backdrop gets none in the
	// very first frame, nor while it changes in every frame.
	steady := same || b.wasSame
	if canvas != b.canvas || len(calls) == 0 {
		p.backend.dropLayer()
	}
	if !same {
		clear(b.calls) // old calls would keep their pictures in memory
		b.calls, b.zoom, b.canvas, b.state = append(b.calls[:0], calls...), view.Zoom, canvas, layerMissing
	}
	b.wasSame = same
	if len(calls) > 0 && steady {
		corner := b.prepareLayer(p, view)
		if b.state == layerReady {
			p.backend.showLayer(corner)
			return
		}
	}
	p.backend.clear()
	p.paint(calls, view)
}

// prepareLayer makes the layer if need be, and returns its pixel that belongs at the
// canvas's corner. The layer moves by whole pixels, and so stays sharp.
func (b *backdrop) prepareLayer(p *painter, view scene.View) image.Point {
	margin := int(math.Ceil(layerMargin * float64(b.canvas.Dx()) / scene.Width))
	layer := image.Rectangle{Max: b.canvas.Inset(-margin).Size()}
	// The part of the layer that is seen, if the calls have their (0, 0) at that of the layer.
	seen := b.canvas.Sub(image.Pt(int(math.Round(view.Offset.X)), int(math.Round(view.Offset.Y))))
	if b.state == layerMissing || b.state == layerReady && !seen.Add(b.origin).In(layer) {
		b.origin, b.state = image.Pt(margin, margin).Sub(seen.Min), layerRefused
		view.Offset = mathutil.Vector{X: float64(b.origin.X), Y: float64(b.origin.Y)}
		made := p.backend.makeLayer(layer.Size(), func() { p.paint(b.calls, view) })
		if made {
			b.state = layerReady
		}
	}
	return seen.Min.Add(b.origin)
}
