package ui

import (
	"math"

	"missile-command/mathutil"
	"missile-command/scene"
)

// DrawThumbnail draws a picture of the whole canvas, made as wide as area and standing still. It
// returns the part of area that this takes. The picture may be nil.
func DrawThumbnail(target scene.RenderTarget, picture scene.Drawable, area mathutil.Rect) mathutil.Rect {
	area.Height = area.Width * scene.Height / scene.Width
	if picture != nil {
		target.PushView(scene.View{Offset: mathutil.Vector{X: area.X, Y: area.Y}, Zoom: area.Width / scene.Width})
		picture.Draw(&croppedTarget{RenderTarget: WithBlend(target, 1), views: []scene.View{{Zoom: 1}}})
		target.PopView()
	}
	return area
}

// croppedTarget keeps shapes inside the canvas. Scenery reaches past it, which
// the edge of the window hides, but a small picture has no such edge.
type croppedTarget struct {
	scene.RenderTarget
	views []scene.View // each with all before it applied
}

func (t *croppedTarget) PushView(view scene.View) {
	t.views = append(t.views, t.views[len(t.views)-1].Nest(view))
	t.RenderTarget.PushView(view)
}

func (t *croppedTarget) PopView() {
	t.views = t.views[:len(t.views)-1]
	t.RenderTarget.PopView()
}

// DrawShape cuts an upright rectangle to fit, and leaves out any other shape that does not.
func (t *croppedTarget) DrawShape(shape scene.Shape) {
	view, turn := t.views[len(t.views)-1], mathutil.Heading(shape.Rotation)
	corner := view.Undo(mathutil.Vector{})
	canvas := mathutil.Rect{X: corner.X, Y: corner.Y, Width: scene.Width / view.Zoom, Height: scene.Height / view.Zoom}
	reach := mathutil.Vector{
		X: math.Abs(shape.Size.X*turn.X) + math.Abs(shape.Size.Y*turn.Y),
		Y: math.Abs(shape.Size.X*turn.Y) + math.Abs(shape.Size.Y*turn.X),
	}.Scale(0.5)
	first, last := shape.Center.Sub(reach), shape.Center.Add(reach)
	from, to := canvas.Clamp(first), canvas.Clamp(last)
	switch {
	case from == first && to == last:
		t.RenderTarget.DrawShape(shape)
	case shape.Rotation == 0 && (shape.Figure == scene.Box || shape.Figure == scene.Fade) && from.X < to.X && from.Y < to.Y:
		shape.Center, shape.Size = mathutil.Lerp(from, to, 0.5), to.Sub(from)
		t.RenderTarget.DrawShape(shape)
	}
}
