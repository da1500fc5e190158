package window

import (
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/image/draw"

	"missile-command/scene"
)

// Capture returns a picture of drawable, of the given size in pixels. It needs
// no window and no display.
func Capture(drawable scene.Drawable, size image.Point) (*image.RGBA, error) {
	// SDL's software renderer puts sprites on whole pixels and turns them
	// roughly. Drawing larger and scaling down gives a graphics card's edges.
	const widest, finest = 4000, 4
	large := size.Mul(min(max(widest/max(size.X, size.Y, 1), 1), finest))
	surface, err := newSurface(large)
	if err != nil {
		return nil, fmt.Errorf("cannot draw a picture: %w", err)
	}
	defer surface.Free()
	if err := drawOn(surface, drawable); err != nil {
		return nil, fmt.Errorf("cannot draw a picture: %w", err)
	}
	drawn := &image.RGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: image.Rectangle{Max: large}}
	for alpha := bytesPerPixel - 1; alpha < len(drawn.Pix); alpha += bytesPerPixel {
		drawn.Pix[alpha] = 0xFF // blending rounds it down
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	if large == size {
		draw.Draw(picture, picture.Rect, drawn, image.Point{}, draw.Src) // scaling would take 32 bytes for each pixel
	} else {
		draw.CatmullRom.Scale(picture, picture.Rect, drawn, drawn.Rect, draw.Src, nil)
	}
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
