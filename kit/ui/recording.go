package ui

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Record returns a still picture of drawable as it is now. Drawing that repeats
// the draw calls, but none of the work that led to them.
func Record(drawable scene.Drawable) scene.Drawable {
	calls := &recording{}
	drawable.Draw(calls)
	return calls
}

// recording is both a scene.RenderTarget and the scene.Drawable of what was drawn on it.
type recording []func(scene.RenderTarget)

func (r *recording) add(call func(scene.RenderTarget)) { *r = append(*r, call) }

func (r *recording) Draw(target scene.RenderTarget) {
	for _, call := range *r {
		call(target)
	}
}

func (r *recording) DrawShape(shape scene.Shape) {
	r.add(func(target scene.RenderTarget) { target.DrawShape(shape) })
}

func (r *recording) DrawText(text scene.Text) {
	r.add(func(target scene.RenderTarget) { target.DrawText(text) })
}

func (r *recording) DrawImage(picture *scene.Image, area mathutil.Rect) {
	r.add(func(target scene.RenderTarget) { target.DrawImage(picture, area) })
}

func (r *recording) PushView(view scene.View) {
	r.add(func(target scene.RenderTarget) { target.PushView(view) })
}

func (r *recording) PopView() { r.add(scene.RenderTarget.PopView) }

func (r *recording) Blend() float64 { return 1 }
