package window

import (
	"time"

	"missile-command/scene"
)

// Clear begins a frame.
func (w *RenderWindow) Clear() {
	w.pacer.begin(time.Now())
	w.painter.clear()
}

// Draw draws on the frame. Blend is what scene.RenderTarget.Blend will report.
func (w *RenderWindow) Draw(drawable scene.Drawable, blend float64) {
	w.painter.add(drawable, blend)
}

// Display shows the frame, and waits until the display is ready for another.
func (w *RenderWindow) Display() {
	w.painter.finish()
	w.painter.renderer.Present()
	time.Sleep(w.pacer.finish(time.Now()))
}

// FrameTime returns the recent average time from Clear until the frame is shown.
func (w *RenderWindow) FrameTime() time.Duration { return w.pacer.average }
