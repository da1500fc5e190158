// Package render turns what games draw into pixels, in three steps. A recorder notes
// a frame's draw calls, a painter makes stamps of them, and a backend draws the stamps.
package render

import (
	"image"
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/mathutil"
	"missile-command/scene"
	"missile-command/window/internal/resources"
)

// Renderer draws the canvas in the middle of an SDL renderer's output.
type Renderer struct {
	sdl      *sdl.Renderer
	count    *resources.Count
	fonts    fonts
	recorder recorder
	painter  painter
	backdrop backdrop
	view     scene.View      // from the canvas to pixels
	canvas   image.Rectangle // in pixels
	cleared  bool            // this frame began with Clear
}

// New takes over an SDL renderer, and destroys it on failure or Close.
func New(target *sdl.Renderer, count *resources.Count) (*Renderer, error) {
	count.Others++
	r := &Renderer{sdl: target, count: count, view: scene.View{Zoom: 1}}
	r.painter = painter{fonts: &r.fonts, faulty: map[scene.Figure]bool{}}
	r.recorder.reset()
	err := r.fonts.start(count)
	if err == nil {
		err = r.Rebuild()
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Rebuild replaces every texture, as is needed after SDL's renderer was reset.
func (r *Renderer) Rebuild() error {
	next, err := newBackend(r.sdl, r.count)
	if err == nil {
		r.use(next)
	}
	return err
}

func (r *Renderer) use(next backend) {
	if r.painter.backend != nil {
		r.painter.backend.close()
	}
	r.painter.backend, r.painter.atlas, r.backdrop = next, newAtlas(next), backdrop{}
}

// Close frees everything.
func (r *Renderer) Close() {
	if r.painter.backend != nil {
		r.painter.backend.close()
	}
	r.fonts.stop()
	_ = r.sdl.Destroy() // nothing can be done about a failure
	r.count.Others--
}

// Fit centres the canvas in the output, whose size in pixels it returns. Call it when that has changed.
func (r *Renderer) Fit() (image.Point, error) {
	width, height, err := r.sdl.GetOutputSize()
	if err != nil {
		return image.Point{}, err
	}
	output := image.Pt(int(width), int(height))
	view := letterbox(output)
	if view.Zoom != r.view.Zoom {
		r.painter.atlas.empty() // its sprites have the wrong size now
		r.fonts.closeAll()
		r.backdrop = backdrop{}
		r.recorder = recorder{views: []scene.View{{Zoom: 1}}} // which gives its memory back
	}
	size := image.Pt(min(int(math.Ceil(scene.Width*view.Zoom)), output.X), min(int(math.Ceil(scene.Height*view.Zoom)), output.Y))
	r.view, r.canvas = view, image.Rectangle{Max: size}.Add(image.Pt(int(view.Offset.X), int(view.Offset.Y)))
	return output, nil
}

// letterbox returns the view that shows the whole canvas, as large as it fits and centred on whole pixels.
func letterbox(output image.Point) scene.View {
	width, height := float64(max(output.X, 1)), float64(max(output.Y, 1))
	zoom := min(width/scene.Width, height/scene.Height)
	return scene.View{Zoom: zoom, Offset: mathutil.Vector{
		X: math.Floor(max(width-scene.Width*zoom, 0) / 2),
		Y: math.Floor(max(height-scene.Height*zoom, 0) / 2),
	}}
}

// View returns the view from the canvas to pixels.
func (r *Renderer) View() scene.View { return r.view }

// CanvasSize returns the size of the canvas in pixels.
func (r *Renderer) CanvasSize() image.Point { return r.canvas.Size() }

// Clear begins a frame. One that begins without it is drawn over the last.
func (r *Renderer) Clear() {
	r.recorder.reset()
	r.cleared = true
}

// Draw adds to the frame.
func (r *Renderer) Draw(drawable scene.Drawable, blend float64) {
	r.recorder.blend = blend
	drawable.Draw(&r.recorder)
}

// Display paints the frame, and shows it.
func (r *Renderer) Display() {
	r.paint()
	r.sdl.Present()
}

func (r *Renderer) paint() {
	r.painter.backend.begin(r.canvas)
	kept, keptView := r.recorder.kept, r.view.Nest(r.recorder.keptView)
	if r.cleared {
		r.backdrop.draw(&r.painter, kept, keptView, r.canvas)
	} else {
		r.painter.paint(kept, keptView)
	}
	r.painter.paint(r.recorder.rest, r.view)
	r.painter.backend.finish()
	r.recorder.reset()
	r.cleared = false
}
