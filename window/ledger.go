package window

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// ledger counts what SDL has allocated for us and we have not yet freed.
// Surfaces are left out: each is freed by the function that makes it.
type ledger struct {
	textures int
	others   int // windows, renderers, fonts, sounds and gamepads
}

// LiveTextures returns how many textures the window holds.
func (w *RenderWindow) LiveTextures() int { return w.ledger.textures }

// LiveResources returns how many SDL objects of any kind the window holds.
// It is zero after Close.
func (w *RenderWindow) LiveResources() int { return w.ledger.textures + w.ledger.others }

// screenFormat has no opacity, and is the one that most screens take unchanged.
const screenFormat = sdl.PIXELFORMAT_RGB888

// createTexture returns a texture that is blended if its format has an opacity.
func (l *ledger) createTexture(renderer *sdl.Renderer, format uint32, access int, size image.Point) (*sdl.Texture, error) {
	texture, err := renderer.CreateTexture(format, access, int32(size.X), int32(size.Y))
	if err != nil {
		return nil, err
	}
	l.textures++
	if format != screenFormat {
		_ = texture.SetBlendMode(sdl.BLENDMODE_BLEND) // every renderer has this mode
	}
	return texture, nil
}

func (l *ledger) destroyTexture(texture *sdl.Texture) {
	if texture != nil {
		_ = texture.Destroy() // nothing can be done about a failure
		l.textures--
	}
}
