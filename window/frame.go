package window

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// Clear begins a frame.
func (w *RenderWindow) Clear() {
	w.pacer.begin(time.Now())
	w.painter.clear()
}

// Draw draws on the frame. Blend is what scene.RenderTarget.Blend will report.
func (w *RenderWindow) Draw(drawable scene.Drawable, blend float64) {
	w.painter.draw(drawable, blend)
}

// Display shows the frame, and waits until the display is ready for another.
func (w *RenderWindow) Display() {
	w.painter.renderer.Present()
	w.painter.pictures.dropUnused()
	time.Sleep(w.pacer.finish(time.Now()))
}

// FrameTime returns the recent average time from Clear until the frame is shown.
func (w *RenderWindow) FrameTime() time.Duration { return w.pacer.average }

// Rest sleeps until there is an event, but for a few ticks at most. Call it in
// place of drawing when nothing has changed.
func (w *RenderWindow) Rest() {
	// SDL's own wait wakes a thousand times a second once gamepads are watched.
	const naps, nap = 4, 15 * time.Millisecond
	for range naps {
		time.Sleep(nap)
		if sdl.PumpEvents(); sdl.HasEvents(sdl.FIRSTEVENT, sdl.USEREVENT) {
			return
		}
	}
}
