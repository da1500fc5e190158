package window

import (
	"fmt"
	"image"
	"time"

	"missile-command/scene"
	"missile-command/window/internal/render"
)

// Clear begins a frame.
func (w *RenderWindow) Clear() {
	w.pacer.begin(time.Now())
	w.renderer.Clear()
}

// Draw draws on the frame. Blend is what scene.RenderTarget.Blend will report.
func (w *RenderWindow) Draw(drawable scene.Drawable, blend float64) { w.renderer.Draw(drawable, blend) }

// Display shows the frame, and waits until the display is ready for another.
func (w *RenderWindow) Display() {
	w.renderer.Display()
	if wait := w.pacer.finish(time.Now()); w.pacer.isSlow {
		time.Sleep(wait) // which is less exact, but lets Go's own threads sleep too
	} else {
		sleep(wait)
	}
}

// FrameTime returns the recent average time from Clear until the frame is shown.
func (w *RenderWindow) FrameTime() time.Duration { return w.pacer.average }

// LiveTextures returns how many textures the window holds.
func (w *RenderWindow) LiveTextures() int { return w.resources.Textures }

// LiveResources returns how many SDL objects of any kind the window holds. It is zero after Close.
func (w *RenderWindow) LiveResources() int { return w.resources.Textures + w.resources.Others }

// Capture returns a picture of drawable, of the given size in pixels. It needs no window and no display.
func Capture(drawable scene.Drawable, size image.Point) (*image.RGBA, error) {
	picture, err := render.Capture(drawable, size)
	if err != nil {
		return nil, fmt.Errorf("cannot draw a picture: %w", err)
	}
	return picture, nil
}
