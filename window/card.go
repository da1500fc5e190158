package window

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/internal/raster"
	"missile-command/scene"
)

// card is the easel that draws with SDL's renderer, and so with a graphics card.
type card struct {
	batch
	ledger   *ledger
	pictures pictures[*sdl.Texture]
	canvas   image.Rectangle
	layer    *sdl.Texture // may be nil
}

func newCard(renderer *sdl.Renderer, ledger *ledger) (easel, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "linear")
	atlas, err := ledger.createTexture(renderer, pixelFormat, sdl.TEXTUREACCESS_STATIC, image.Pt(atlasSize, atlasSize))
	if err != nil {
		return nil, err
	}
	c := &card{batch: batch{renderer: renderer, texture: atlas, triangles: sdlHasTriangles()}, ledger: ledger}
	c.pictures = newPictures(c.loadPicture, ledger.destroyTexture)
	return c, nil
}

func (c *card) close() {
	c.dropLayer()
	c.pictures.dropAll()
	c.ledger.destroyTexture(c.texture)
}

func (c *card) store(corner image.Point, sprite *image.NRGBA) { upload(c.texture, corner, sprite) }

func (c *card) begin(canvas image.Rectangle) { c.canvas = canvas }

func (c *card) clear() {
	_ = c.renderer.SetClipRect(nil)
	blacken(c.renderer)
	_ = c.renderer.SetClipRect(new(toRect(c.canvas)))
}

func (c *card) addImage(picture *scene.Image, stamp raster.Stamp) {
	if texture := c.pictures.copyOf(picture); texture != nil {
		c.flush()
		_ = c.renderer.CopyF(texture, nil, new(around(stamp.Center, stamp.Size)))
	}
}

// loadPicture returns nil if no texture can be made.
func (c *card) loadPicture(pixels *image.NRGBA) *sdl.Texture {
	texture, err := c.ledger.createTexture(c.renderer, pixelFormat, sdl.TEXTUREACCESS_STATIC, pixels.Rect.Size())
	if err != nil {
		return nil
	}
	upload(texture, image.Point{}, pixels)
	return texture
}

func (c *card) finish() {
	c.flush()
	c.pictures.dropUnused()
}

func (c *card) makeLayer(size image.Point, draw func()) bool {
	c.dropLayer()
	// The layer is copied pixel for pixel. Smoothing it would only cost time.
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	c.layer, _ = c.ledger.createTexture(c.renderer, screenFormat, sdl.TEXTUREACCESS_TARGET, size)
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

func (c *card) showLayer(corner image.Point) {
	if hasBorders(c.renderer, c.canvas) {
		c.clear()
	}
	canvas, source := toRect(c.canvas), toRect(c.canvas.Sub(c.canvas.Min).Add(corner))
	_ = c.renderer.SetClipRect(&canvas)
	_ = c.renderer.Copy(c.layer, &source, &canvas)
}

func (c *card) dropLayer() {
	c.ledger.destroyTexture(c.layer)
	c.layer = nil
}
