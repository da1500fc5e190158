package render

import (
	"image"
	"image/draw"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
	"missile-command/window/internal/resources"
)

// Capture returns a picture of drawable, of the given size in pixels. It needs
// no window and no display.
func Capture(drawable scene.Drawable, size image.Point) (*image.RGBA, error) {
	surface, err := NewSurface(size)
	if err != nil {
		return nil, err
	}
	defer surface.Free()
	if err := drawOn(surface, drawable); err != nil {
		return nil, err
	}
	drawn := &image.RGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: image.Rectangle{Max: size}}
	for alpha := bytesPerPixel - 1; alpha < len(drawn.Pix); alpha += bytesPerPixel {
		drawn.Pix[alpha] = 0xFF // blending rounds it down
	}
	picture := image.NewRGBA(drawn.Rect)
	draw.Draw(picture, picture.Rect, drawn, image.Point{}, draw.Src)
	return picture, nil
}

func drawOn(surface *sdl.Surface, drawable scene.Drawable) error {
	target, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		return err
	}
	renderer, err := New(target, &resources.Count{})
	if err != nil {
		return err
	}
	defer renderer.Close()
	if _, err := renderer.Fit(); err != nil {
		return err
	}
	renderer.Clear()
	renderer.Draw(drawable, 1)
	renderer.Display()
	return nil
}
