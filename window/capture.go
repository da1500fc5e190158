package window

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// Capture returns a picture of drawable, of the given size in pixels. It needs
// no window and no display.
func Capture(drawable scene.Drawable, size image.Point) (*image.RGBA, error) {
	surface, err := newSurface(size)
	if err != nil {
		return nil, fmt.Errorf("cannot draw a picture: %w", err)
	}
	defer surface.Free()
	if err := drawOn(surface, drawable); err != nil {
		return nil, fmt.Errorf("cannot draw a picture: %w", err)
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
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		return err
	}
	painter, err := newPainter(renderer, &ledger{})
	if err != nil {
		return err
	}
	defer painter.close()
	painter.resize(surface.Bounds().Size())
	painter.clear()
	painter.draw(drawable, 1)
	renderer.Present()
	return nil
}
