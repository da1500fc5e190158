package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/internal/raster"
	"missile-command/scene"
	"missile-command/window/internal/resources"
)

// gpuBackend is the backend that draws with SDL's renderer, and so with a graphics card.
type gpuBackend struct {
	batch
	count    *resources.Count
	pictures pictures[*sdl.Texture]
	canvas   image.Rectangle
	layer    *sdl.Texture // may be nil
}

func newGPUBackend(renderer *sdl.Renderer, count *resources.Count) (backend, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "linear")
	atlas, err := createTexture(count, renderer, pixelFormat, sdl.TEXTUREACCESS_STATIC, image.Pt(atlasSize, atlasSize))
	if err != nil {
		return nil, err
	}
	c := &gpuBackend{batch: batch{renderer: renderer, texture: atlas, triangles: sdlHasTriangles()}, count: count}
	c.pictures = newPictures(c.loadPicture, func(texture *sdl.Texture) { destroyTexture(count, texture) })
	return c, nil
}

func (c *gpuBackend) close() {
	c.dropLayer()
	c.pictures.dropAll()
	destroyTexture(c.count, c.texture)
}

func (c *gpuBackend) store(corner image.Point, sprite *image.NRGBA) {
	upload(c.texture, corner, sprite)
}

func (c *gpuBackend) begin(canvas image.Rectangle) { c.canvas = canvas }

// clear blackens the bars beside the canvas too, since SDL ignores the clip for that.
// Turning the clip off first would stop SDL 2.0.12 from doing so with Direct3D.
func (c *gpuBackend) clear() {
	blacken(c.renderer)
	c.clip()
}

// clip keeps drawing off the bars. With none, it turns the clip off, which saves time.
func (c *gpuBackend) clip() {
	if hasBorders(c.renderer, c.canvas) {
		_ = c.renderer.SetClipRect(new(toRect(c.canvas)))
	} else {
		_ = c.renderer.SetClipRect(nil)
	}
}

func (c *gpuBackend) addImage(picture *scene.Image, stamp raster.Stamp) {
	if texture := c.pictures.copyOf(picture); texture != nil {
		c.flush()
		_ = c.renderer.CopyF(texture, nil, new(around(stamp.Center, stamp.Size)))
	}
}

// loadPicture returns nil if no texture can be made.
func (c *gpuBackend) loadPicture(pixels *image.NRGBA) *sdl.Texture {
	texture, err := createTexture(c.count, c.renderer, pixelFormat, sdl.TEXTUREACCESS_STATIC, pixels.Rect.Size())
	if err != nil {
		return nil
	}
	upload(texture, image.Point{}, pixels)
	return texture
}

func (c *gpuBackend) finish() {
	c.flush()
	c.pictures.dropUnused()
}

func (c *gpuBackend) makeLayer(size image.Point, draw func()) bool {
	c.dropLayer()
	// The layer is copied pixel for pixel. Smoothing it would only cost time.
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	c.layer, _ = createTexture(c.count, c.renderer, screenFormat, sdl.TEXTUREACCESS_TARGET, size)
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "linear")
	if c.layer == nil || c.renderer.SetRenderTarget(c.layer) != nil {
		c.dropLayer()
		return false
	}
	blacken(c.renderer)
	draw()
	c.flush()
	_ = c.renderer.SetRenderTarget(nil)
	return true
}

func (c *gpuBackend) showLayer(corner image.Point) {
	if hasBorders(c.renderer, c.canvas) {
		c.clear()
	}
	canvas, source := toRect(c.canvas), toRect(c.canvas.Sub(c.canvas.Min).Add(corner))
	c.clip()
	_ = c.renderer.Copy(c.layer, &source, &canvas)
}

func (c *gpuBackend) dropLayer() {
	destroyTexture(c.count, c.layer)
	c.layer = nil
}
