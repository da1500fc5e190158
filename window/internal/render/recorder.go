package render

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// drawCall is one thing to draw, and the view from its units to the canvas's.
type drawCall struct {
	kind    callKind
	view    scene.View
	shape   scene.Shape
	text    scene.Text
	picture *scene.Image
	version int // of the picture
	area    mathutil.Rect
}

type callKind int

const (
	drawShape callKind = iota
	drawText
	drawImage
)

// recorder is the scene.RenderTarget that games draw on. It draws nothing. It makes
// two lists of a frame's calls: those in the [scene.Keep] that it begins with, and the rest.
type recorder struct {
	kept     []drawCall // their views end at keptView
	keptView scene.View // around Keep, such as the shake
	rest     []drawCall

	views   []scene.View // each with all before it applied
	blend   float64
	keeping bool
}

func (r *recorder) reset() {
	clear(r.kept) // old calls would keep their pictures in memory
	clear(r.rest)
	r.kept, r.rest, r.views = r.kept[:0], r.rest[:0], append(r.views[:0], scene.View{Zoom: 1})
}

func (r *recorder) view() scene.View { return r.views[len(r.views)-1] }

func (r *recorder) add(call drawCall) {
	call.view = r.view()
	if r.keeping {
		r.kept = append(r.kept, call)
	} else {
		r.rest = append(r.rest, call)
	}
}

// Keep implements [scene.Keeper].
func (r *recorder) Keep(draw func()) {
	if r.keeping || len(r.rest) > 0 || len(r.kept) > 0 && r.view() != r.keptView {
		draw()
		return
	}
	r.keeping, r.keptView, r.views = true, r.view(), append(r.views, scene.View{Zoom: 1})
	draw()
	r.keeping = false
	r.PopView()
}

func (r *recorder) DrawShape(shape scene.Shape) { r.add(drawCall{kind: drawShape, shape: shape}) }

func (r *recorder) DrawText(text scene.Text) { r.add(drawCall{kind: drawText, text: text}) }

func (r *recorder) DrawImage(picture *scene.Image, area mathutil.Rect) {
	if picture != nil && picture.Pixels != nil && !picture.Pixels.Rect.Empty() {
		r.add(drawCall{kind: drawImage, picture: picture, version: picture.Version, area: area})
	}
}

func (r *recorder) PushView(view scene.View) { r.views = append(r.views, r.view().Nest(view)) }

func (r *recorder) PopView() { r.views = r.views[:max(len(r.views)-1, 1)] }

func (r *recorder) Blend() float64 { return r.blend }
