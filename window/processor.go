package window

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/internal/raster"
	"missile-command/scene"
)

// The stamps are painted when there are this many, so their memory stays small.
const mostStamps = 4096

// processor is the easel that paints in Go, and gives SDL's software renderer
// the finished frame as one texture.
type processor struct {
	renderer *sdl.Renderer
	ledger   *ledger
	atlas    *raster.Bitmap
	pictures pictures[*raster.Bitmap]
	stamps   []raster.Stamp

	canvas  image.Rectangle
	texture *sdl.Texture   // as large as the canvas; may be nil
	target  *raster.Bitmap // the texture's pixels during a frame, and else empty
	layer   *raster.Bitmap
}

func newProcessor(renderer *sdl.Renderer, ledger *ledger) *processor {
	return &processor{
		renderer: renderer,
		ledger:   ledger,
		atlas:    raster.NewSource(image.Pt(atlasSize, atlasSize)),
		pictures: newPictures(raster.SourceOf, func(*raster.Bitmap) {}),
		target:   &raster.Bitmap{},
	}
}

func (p *processor) close() { p.ledger.destroyTexture(p.texture) }

func (p *processor) store(corner image.Point, sprite *image.NRGBA) { p.atlas.Put(corner, sprite) }

func (p *processor) begin(canvas image.Rectangle) {
	if p.texture == nil || canvas.Size() != p.canvas.Size() {
		p.ledger.destroyTexture(p.texture)
		p.texture, _ = p.ledger.createTexture(p.renderer, screenFormat, sdl.TEXTUREACCESS_STREAMING, canvas.Size())
	}
	if p.canvas = canvas; p.texture == nil {
		return
	}
	if bytes, pitch, err := p.texture.Lock(nil); err == nil {
		pixels := unsafe.Slice((*uint32)(unsafe.Pointer(&bytes[0])), len(bytes)/bytesPerPixel)
		p.target = &raster.Bitmap{Pixels: pixels, Stride: pitch / bytesPerPixel, Rect: canvas}
	}
}

func (p *processor) clear() { clear(p.target.Pixels) }

func (p *processor) add(stamp raster.Stamp) {
	if p.stamps = append(p.stamps, stamp); len(p.stamps) >= mostStamps {
		p.flush()
	}
}

func (p *processor) addImage(picture *scene.Image, stamp raster.Stamp) {
	p.flush()
	p.target.Paint(p.pictures.copyOf(picture), []raster.Stamp{stamp})
}

func (p *processor) flush() {
	if len(p.stamps) > 0 {
		p.target.Paint(p.atlas, p.stamps)
		p.stamps = p.stamps[:0]
	}
}

func (p *processor) finish() {
	p.flush()
	p.pictures.dropUnused()
	if hasBorders(p.renderer, p.canvas) {
		blacken(p.renderer)
	}
	if !p.target.Rect.Empty() {
		p.target = &raster.Bitmap{}
		p.texture.Unlock()
		_ = p.renderer.Copy(p.texture, nil, new(toRect(p.canvas)))
	}
}

func (p *processor) makeLayer(size image.Point, draw func()) bool {
	if p.layer == nil || p.layer.Rect.Size() != size {
		p.layer = raster.NewBitmap(image.Rectangle{Max: size})
	}
	frame := p.target
	p.target = p.layer
	p.clear()
	draw()
	p.flush()
	p.target = frame
	return true
}

func (p *processor) showLayer(corner image.Point) { p.target.Cover(p.layer, corner) }

func (p *processor) dropLayer() { p.layer = nil }
