package window

import (
	"image"
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/internal/raster"
	"missile-command/mathutil"
	"missile-command/scene"
)

// painter is the scene.RenderTarget that draws on an SDL renderer. It turns
// shapes and letters into tinted stamps from one atlas, for its easel to draw.
type painter struct {
	renderer *sdl.Renderer
	ledger   *ledger
	easel    easel
	atlas    atlas
	fonts    fonts
	backdrop backdrop
	viewport sdl.Rect        // the canvas, in pixels
	canvas   image.Rectangle // the same, as it was when the frame began
	views    []scene.View    // the first maps the canvas to pixels
	blend    float64
	begun    bool                  // a frame is being drawn
	faulty   map[scene.Figure]bool // the bad paths that have been reported
}

// newPainter takes over the renderer, and destroys it on failure or close.
func newPainter(renderer *sdl.Renderer, ledger *ledger) (*painter, error) {
	ledger.others++
	p := &painter{renderer: renderer, ledger: ledger, views: []scene.View{{Zoom: 1}}, faulty: map[scene.Figure]bool{}}
	err := p.fonts.start(ledger)
	if err == nil {
		err = p.rebuild()
	}
	if err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

// rebuild replaces every texture, as is needed after the renderer was reset.
func (p *painter) rebuild() error {
	easel, err := newEasel(p.renderer, p.ledger)
	if err == nil {
		p.use(easel)
	}
	return err
}

func (p *painter) use(easel easel) {
	if p.easel != nil {
		p.easel.close()
	}
	p.easel, p.atlas, p.backdrop, p.begun = easel, newAtlas(easel), backdrop{}, false
}

func (p *painter) close() {
	if p.easel != nil {
		p.easel.close()
	}
	p.fonts.stop()
	_ = p.renderer.Destroy()
	p.ledger.others--
}

// resize fits the canvas into the middle of an output of the given size.
func (p *painter) resize(output image.Point) {
	view := letterbox(output)
	if view.Zoom != p.views[0].Zoom {
		p.atlas.empty() // its sprites have the wrong size now
		p.fonts.closeAll()
		p.backdrop = backdrop{open: p.backdrop.open} // and so has what was kept
	}
	p.views[0] = view
	p.viewport = sdl.Rect{
		X: int32(view.Offset.X), Y: int32(view.Offset.Y),
		W: int32(math.Ceil(scene.Width * view.Zoom)), H: int32(math.Ceil(scene.Height * view.Zoom)),
	}
	p.viewport.W, p.viewport.H = min(p.viewport.W, int32(output.X)), min(p.viewport.H, int32(output.Y))
}

// letterbox returns the view that shows the whole canvas, as large as it fits
// and centred on whole pixels.
func letterbox(output image.Point) scene.View {
	width, height := float64(max(output.X, 1)), float64(max(output.Y, 1))
	zoom := min(width/scene.Width, height/scene.Height)
	return scene.View{Zoom: zoom, Offset: mathutil.Vector{
		X: math.Floor(max(width-scene.Width*zoom, 0) / 2),
		Y: math.Floor(max(height-scene.Height*zoom, 0) / 2),
	}}
}

// clear begins a frame. The backdrop may cover it, so nothing is drawn yet.
func (p *painter) clear() {
	p.begin()
	p.easel.flush() // or what was drawn before would come out on top
	p.backdrop.open, p.backdrop.notes = true, p.backdrop.notes[:0]
}

// begin readies the easel, once in each frame. A frame need not start with clear.
func (p *painter) begin() {
	if p.begun {
		return
	}
	p.canvas = image.Rect(0, 0, int(p.viewport.W), int(p.viewport.H)).Add(image.Pt(int(p.viewport.X), int(p.viewport.Y)))
	p.easel.begin(p.canvas)
	p.begun = true
}

// add draws drawable on the frame.
func (p *painter) add(drawable scene.Drawable, blend float64) {
	p.begin()
	p.blend = blend
	drawable.Draw(p)
}

// finish leaves the frame with the renderer, ready to be presented.
func (p *painter) finish() {
	p.begin()
	p.drawBackdrop()
	p.easel.finish()
	p.begun = false
}

// draw draws drawable, and finishes the frame.
func (p *painter) draw(drawable scene.Drawable, blend float64) {
	p.add(drawable, blend)
	p.finish()
}

func (p *painter) view() scene.View { return p.views[len(p.views)-1] }

func (p *painter) PushView(view scene.View) {
	if view.Kept() && p.backdrop.admits(p.view()) {
		p.backdrop.view = p.view()
	} else if !p.backdrop.noting() {
		p.views = append(p.views, p.view().Nest(view))
		return
	}
	p.backdrop.add(note{call: pushView, view: view})
}

func (p *painter) PopView() {
	if p.backdrop.noting() {
		p.backdrop.add(note{call: popView})
	} else {
		p.views = p.views[:max(len(p.views)-1, 1)]
	}
}

func (p *painter) Blend() float64 { return p.blend }

func (p *painter) DrawImage(picture *scene.Image, area mathutil.Rect) {
	if picture == nil || picture.Pixels == nil || picture.Pixels.Rect.Empty() {
		return
	}
	if p.backdrop.noting() {
		p.backdrop.add(note{call: drawImage, picture: picture, version: picture.Version, area: area})
		return
	}
	p.drawBackdrop()
	p.easel.addImage(picture, raster.Stamp{
		Source: image.Rectangle{Max: picture.Pixels.Rect.Size()},
		Center: p.view().Apply(area.Center()),
		Size:   mathutil.Vector{X: area.Width, Y: area.Height}.Scale(p.view().Zoom),
		Ink:    raster.Colored,
	})
}
