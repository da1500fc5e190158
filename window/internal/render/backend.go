package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/internal/raster"
	"missile-command/scene"
	"missile-command/window/internal/resources"
)

// backend turns the painter's stamps into pixels: a [gpuBackend] has the graphics card
// do it, and a [cpuBackend] does it in Go. All positions are in pixels.
//
// Errors from drawing are ignored: they occur while the device is lost, and
// cost one frame.
type backend interface {
	// store copies a sprite into the atlas.
	store(corner image.Point, sprite *image.NRGBA)

	// begin starts a frame that shows only what is inside canvas.
	begin(canvas image.Rectangle)
	clear()
	// add draws a stamp from the atlas, perhaps not until the next flush.
	add(stamp raster.Stamp)
	// addImage draws the whole of picture, which is not empty, at the stamp's place.
	addImage(picture *scene.Image, stamp raster.Stamp)
	flush()
	// finish leaves the frame with the renderer, ready to be presented.
	finish()

	// makeLayer keeps what draw draws, on black, as the layer. It reports
	// false if it cannot.
	makeLayer(size image.Point, draw func()) bool
	// showLayer covers the canvas with the layer, from its pixel at corner on.
	showLayer(corner image.Point)
	dropLayer()

	close()
}

// newBackend does not let SDL's software renderer draw sprites: it puts them on
// whole pixels and turns them roughly, which makes rings ragged.
func newBackend(renderer *sdl.Renderer, count *resources.Count) (backend, error) {
	if info, err := renderer.GetInfo(); err == nil && info.Flags&sdl.RENDERER_SOFTWARE != 0 {
		return newCPUBackend(renderer, count), nil
	}
	return newGPUBackend(renderer, count)
}

// blacken makes all that the renderer draws on black.
func blacken(renderer *sdl.Renderer) {
	const opaque = 0xFF
	_ = renderer.SetDrawColor(0, 0, 0, opaque)
	_ = renderer.Clear()
}

// hasBorders reports whether the renderer's output is larger than canvas.
func hasBorders(renderer *sdl.Renderer, canvas image.Rectangle) bool {
	width, height, _ := renderer.GetOutputSize()
	return canvas.Size() != image.Pt(int(width), int(height))
}
