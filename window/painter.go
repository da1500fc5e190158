package window

import (
	"image"
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/mathutil"
	"missile-command/scene"
)

// painter is the scene.RenderTarget that draws with an SDL renderer. Shapes
// and letters are all tinted sprites from one texture, so they reach the
// graphics card in a few large batches.
type painter struct {
	renderer *sdl.Renderer
	ledger   *ledger
	batch    batch
	atlas    atlas
	fonts    fonts
	pictures pictures
	viewport sdl.Rect     // the canvas, in pixels
	views    []scene.View // the first maps the canvas to pixels
	blend    float64
	software bool                  // SDL draws without a graphics card
	faulty   map[scene.Figure]bool // the bad paths that have been reported
}

// newPainter takes over the renderer, and destroys it on failure or close.
func newPainter(renderer *sdl.Renderer, ledger *ledger) (*painter, error) {
	ledger.others++
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "linear")
	p := &painter{
		renderer: renderer,
		ledger:   ledger,
		pictures: newPictures(renderer, ledger),
		views:    []scene.View{{Zoom: 1}},
		faulty:   map[scene.Figure]bool{},
	}
	if info, err := renderer.GetInfo(); err == nil {
		p.software = info.Flags&sdl.RENDERER_SOFTWARE != 0
	}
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
	texture, err := p.ledger.createTexture(p.renderer, image.Pt(atlasSize, atlasSize))
	if err != nil {
		return err
	}
	p.ledger.destroyTexture(p.batch.texture)
	p.batch = batch{renderer: p.renderer, texture: texture, triangles: !p.software && sdlHasTriangles()}
	p.atlas = newAtlas(&p.batch)
	p.pictures.dropAll()
	return nil
}

func (p *painter) close() {
	p.pictures.dropAll()
	p.ledger.destroyTexture(p.batch.texture)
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

func (p *painter) clear() {
	_ = p.renderer.SetClipRect(nil)
	_ = p.renderer.SetDrawColor(0, 0, 0, math.MaxUint8)
	_ = p.renderer.Clear()
	_ = p.renderer.SetClipRect(&p.viewport)
}

// draw draws drawable, and leaves nothing waiting in the batch.
func (p *painter) draw(drawable scene.Drawable, blend float64) {
	p.blend = blend
	drawable.Draw(p)
	p.batch.flush()
}

func (p *painter) view() scene.View { return p.views[len(p.views)-1] }

func (p *painter) PushView(view scene.View) { p.views = append(p.views, p.view().Nest(view)) }

func (p *painter) PopView() { p.views = p.views[:max(len(p.views)-1, 1)] }

func (p *painter) Blend() float64 { return p.blend }

func (p *painter) DrawImage(picture *scene.Image, area mathutil.Rect) {
	if texture := p.pictures.textureOf(picture); texture != nil {
		view := p.view()
		size := mathutil.Vector{X: area.Width, Y: area.Height}
		p.batch.flush()
		_ = p.renderer.CopyF(texture, nil, new(around(view.Apply(area.Center()), size.Scale(view.Zoom))))
	}
}
