package render

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/internal/raster"
	"missile-command/scene"
	"missile-command/window/internal/resources"
)

// The stamps are painted when there are this many, so their memory stays small.
const mostStamps = 4096

// cpuBackend is the backend that paints in Go, and gives SDL's software renderer
// the finished frame as one texture.
type cpuBackend struct {
	renderer *sdl.Renderer
	count    *resources.Count
	atlas    *raster.Bitmap
	pictures pictures[*raster.Bitmap]
	stamps   []raster.Stamp

	canvas  image.Rectangle
	texture *sdl.Texture   // as large as the canvas; may be nil
	target  *raster.Bitmap // the texture's pixels during a frame, and else empty
	layer   *raster.Bitmap
	under   *raster.Bitmap // the layer as the next flush is to show it, or nil
}

func newCPUBackend(renderer *sdl.Renderer, count *resources.Count) *cpuBackend {
	return &cpuBackend{
		renderer: renderer,
		count:    count,
		atlas:    raster.NewSource(image.Pt(atlasSize, atlasSize)),
		pictures: newPictures(raster.SourceOf, func(*raster.Bitmap) {}),
		target:   &raster.Bitmap{},
	}
}

func (p *cpuBackend) close() { destroyTexture(p.count, p.texture) }

func (p *cpuBackend) store(corner image.Point, sprite *image.NRGBA) { p.atlas.Put(corner, sprite) }

func (p *cpuBackend) begin(canvas image.Rectangle) {
	if p.texture == nil || canvas.Size() != p.canvas.Size() {
		destroyTexture(p.count, p.texture)
		p.texture, _ = createTexture(p.count, p.renderer, screenFormat, sdl.TEXTUREACCESS_STREAMING, canvas.Size())
	}
	p.canvas = canvas
	if p.texture == nil {
		return
	}
	if bytes, pitch, err := p.texture.Lock(nil); err == nil {
		pixels := unsafe.Slice((*uint32)(unsafe.Pointer(&bytes[0])), len(bytes)/bytesPerPixel)
		p.target = &raster.Bitmap{Pixels: pixels, Stride: pitch / bytesPerPixel, Rect: canvas}
	}
}

func (p *cpuBackend) clear() { clear(p.target.Pixels) }

func (p *cpuBackend) add(stamp raster.Stamp) {
	p.stamps = append(p.stamps, stamp)
	if len(p.stamps) >= mostStamps {
		p.flush()
	}
}

func (p *cpuBackend) addImage(picture *scene.Image, stamp raster.Stamp) {
	p.flush()
	p.target.Paint(p.pictures.copyOf(picture), []raster.Stamp{stamp})
}

func (p *cpuBackend) flush() {
	if len(p.stamps) > 0 || p.under != nil {
		p.target.PaintOver(p.under, p.atlas, p.stamps)
		p.stamps, p.under = p.stamps[:0], nil
	}
}

func (p *cpuBackend) finish() {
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

func (p *cpuBackend) makeLayer(size image.Point, draw func()) bool {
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

func (p *cpuBackend) showLayer(corner image.Point) { p.under = p.layer.Moved(p.canvas.Min.Sub(corner)) }

func (p *cpuBackend) dropLayer() { p.layer = nil }
