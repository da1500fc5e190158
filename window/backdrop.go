package window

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

// backdrop is all that a frame begins with in [scene.Keep]. The painter notes
// those calls instead of drawing them. If they are the calls of the last frame,
// one copy of the easel's layer stands in for them all.
type backdrop struct {
	open  bool       // nothing else has been drawn in this frame
	depth int        // of the views that are pushed inside Keep, with its own
	view  scene.View // from the notes to pixels
	notes []note

	last       []note
	lastZoom   float64
	lastCanvas image.Rectangle
	wasSame    bool // the last frame had the backdrop of the one before it
	state      layerState
	origin     image.Point // where the notes have their (0, 0) in the layer
}

// layerState says whether the easel's layer shows the last notes.
type layerState int

const (
	layerMissing layerState = iota
	layerReady
	layerRefused
)

// note is one call on a scene.RenderTarget.
type note struct {
	call    call
	shape   scene.Shape
	text    scene.Text
	picture *scene.Image
	version int // of the picture
	area    mathutil.Rect
	view    scene.View
}

type call int

const (
	drawShape call = iota
	drawText
	drawImage
	pushView
	popView
)

func (n *note) replay(target scene.RenderTarget) {
	switch n.call {
	case drawShape:
		target.DrawShape(n.shape)
	case drawText:
		target.DrawText(n.text)
	case drawImage:
		target.DrawImage(n.picture, n.area)
	case pushView:
		target.PushView(n.view)
	case popView:
		target.PopView()
	}
}

// noting reports whether calls belong to the backdrop.
func (b *backdrop) noting() bool { return b.depth > 0 }

// admits reports whether a kept drawing that is seen through view can be part of the backdrop.
func (b *backdrop) admits(view scene.View) bool {
	return b.open && (len(b.notes) == 0 || view == b.view)
}

func (b *backdrop) add(n note) {
	b.notes = append(b.notes, n)
	switch n.call {
	case pushView:
		b.depth++
	case popView:
		b.depth--
	}
}

// drawBackdrop must be called before anything else is drawn in a frame.
func (p *painter) drawBackdrop() {
	b := &p.backdrop
	if !b.open {
		return
	}
	b.open, b.depth = false, 0
	same := b.view.Zoom == b.lastZoom && p.canvas == b.lastCanvas && slices.Equal(b.notes, b.last)
	// Making a layer costs more than drawing. So a backdrop gets none in the
	// very first frame, nor while it changes in every frame.
	steady := same || b.wasSame
	if p.canvas != b.lastCanvas {
		p.easel.dropLayer() // it has the wrong size now
	}
	clear(b.last) // old notes would keep their pictures in memory
	b.notes, b.last, b.lastZoom, b.lastCanvas, b.wasSame = b.last[:0], b.notes, b.view.Zoom, p.canvas, same
	if !same {
		b.state = layerMissing
	}
	if len(b.last) > 0 && steady && p.showLayer() {
		return
	}
	if len(b.last) == 0 {
		p.easel.dropLayer()
	}
	p.easel.clear()
	p.replayBackdrop(b.view)
}

// showLayer covers the canvas with the layer, which it makes if need be. The
// layer moves by whole pixels, and so stays sharp.
func (p *painter) showLayer() bool {
	b := &p.backdrop
	margin := int(math.Ceil(layerMargin * p.views[0].Zoom))
	layer := image.Rectangle{Max: p.canvas.Inset(-margin).Size()}
	// The part of the layer that is seen, if the notes have their (0, 0) at that of the layer.
	seen := p.canvas.Sub(image.Pt(int(math.Round(b.view.Offset.X)), int(math.Round(b.view.Offset.Y))))
	if b.state == layerMissing || b.state == layerReady && !seen.Add(b.origin).In(layer) {
		b.origin, b.state = image.Pt(margin, margin).Sub(seen.Min), layerRefused
		view := scene.View{Offset: mathutil.Vector{X: float64(b.origin.X), Y: float64(b.origin.Y)}, Zoom: b.view.Zoom}
		if p.easel.makeLayer(layer.Size(), func() { p.replayBackdrop(view) }) {
			b.state = layerReady
		}
	}
	if b.state == layerReady {
		p.easel.showLayer(seen.Min.Add(b.origin))
	}
	return b.state == layerReady
}

func (p *painter) replayBackdrop(view scene.View) {
	pushed := len(p.views)
	p.views = append(p.views, view)
	for index := range p.backdrop.last {
		p.backdrop.last[index].replay(p)
	}
	p.views = p.views[:pushed]
}
