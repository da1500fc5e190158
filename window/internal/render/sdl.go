package render

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/window/internal/resources"
)

const (
	// pixelFormat lays out a pixel as Go's image package does, on a little-endian machine.
	pixelFormat = sdl.PIXELFORMAT_ABGR8888
	// screenFormat has no opacity, and is the one that most screens take unchanged.
	screenFormat  = sdl.PIXELFORMAT_RGB888
	bytesPerPixel = 4
)

// NewSurface returns a surface whose pixels are laid out as those of Go's images. The caller must free it.
func NewSurface(size image.Point) (*sdl.Surface, error) {
	return sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 8*bytesPerPixel, pixelFormat)
}

// SDLIsAtLeast compares the linked SDL with version 2.0.patch.
func SDLIsAtLeast(patch int) bool {
	var linked sdl.Version
	sdl.GetVersion(&linked)
	return sdl.VERSIONNUM(int(linked.Major), int(linked.Minor), int(linked.Patch)) >= sdl.VERSIONNUM(2, 0, patch)
}

// createTexture returns a texture that is blended if its format has an opacity.
func createTexture(count *resources.Count, renderer *sdl.Renderer, format uint32, access int, size image.Point) (*sdl.Texture, error) {
	texture, err := renderer.CreateTexture(format, access, int32(size.X), int32(size.Y))
	if err != nil {
		return nil, err
	}
	count.Textures++
	if format != screenFormat {
		_ = texture.SetBlendMode(sdl.BLENDMODE_BLEND) // every renderer has this mode
	}
	return texture, nil
}

func destroyTexture(count *resources.Count, texture *sdl.Texture) {
	if texture != nil {
		_ = texture.Destroy() // nothing can be done about a failure
		count.Textures--
	}
}

// upload copies pixels into the texture, with their top left corner at corner.
func upload(texture *sdl.Texture, corner image.Point, pixels *image.NRGBA) {
	area := toRect(image.Rectangle{Min: corner, Max: corner.Add(pixels.Rect.Size())})
	// It fails only while the device is lost, and the reset then uploads again.
	_ = texture.Update(&area, unsafe.Pointer(&pixels.Pix[0]), pixels.Stride)
}

func toRect(area image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(area.Min.X), Y: int32(area.Min.Y), W: int32(area.Dx()), H: int32(area.Dy())}
}
