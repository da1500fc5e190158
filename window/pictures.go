package window

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// pictures keeps a texture for each scene.Image, for as long as it is drawn in
// every frame. A game therefore never has to free one.
type pictures struct {
	renderer *sdl.Renderer
	ledger   *ledger
	loaded   map[*scene.Image]*picture
}

type picture struct {
	texture *sdl.Texture
	size    image.Point
	version int
	used    bool
}

func newPictures(renderer *sdl.Renderer, ledger *ledger) pictures {
	return pictures{renderer, ledger, map[*scene.Image]*picture{}}
}

// textureOf returns an up-to-date texture, or nil if none can be made.
func (p pictures) textureOf(source *scene.Image) *sdl.Texture {
	if source == nil || source.Pixels == nil || source.Pixels.Rect.Empty() {
		return nil
	}
	size := source.Pixels.Rect.Size()
	entry := p.loaded[source]
	if entry == nil || entry.size != size {
		p.drop(source)
		texture, err := p.ledger.createTexture(p.renderer, size)
		if err != nil {
			return nil
		}
		entry = &picture{texture: texture, size: size, version: source.Version - 1}
		p.loaded[source] = entry
	}
	if entry.version != source.Version {
		upload(entry.texture, image.Point{}, source.Pixels)
	}
	entry.version, entry.used = source.Version, true
	return entry.texture
}

func (p pictures) dropUnused() {
	for source, entry := range p.loaded {
		if !entry.used {
			p.drop(source)
		}
		entry.used = false
	}
}

func (p pictures) dropAll() {
	for source := range p.loaded {
		p.drop(source)
	}
}

func (p pictures) drop(source *scene.Image) {
	if entry, ok := p.loaded[source]; ok {
		p.ledger.destroyTexture(entry.texture)
		delete(p.loaded, source)
	}
}
