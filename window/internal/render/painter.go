package render

import (
	"image"

	"missile-command/internal/raster"
	"missile-command/mathutil"
	"missile-command/scene"
)

// painter turns draw calls into tinted stamps from one atlas, for a backend to draw.
type painter struct {
	backend backend
	atlas   atlas
	fonts   *fonts
	faulty  map[scene.Figure]bool // the bad paths that have been reported
}

// paint draws calls through a view that ends in pixels.
func (p *painter) paint(calls []drawCall, toPixels scene.View) {
	for index := range calls {
		call := &calls[index]
		switch view := toPixels.Nest(call.view); call.kind {
		case drawShape:
			p.paintShape(call.shape, view)
		case drawText:
			p.paintText(call.text, view)
		case drawImage:
			p.paintImage(call.picture, call.area, view)
		}
	}
}

func (p *painter) paintImage(picture *scene.Image, area mathutil.Rect, view scene.View) {
	p.backend.addImage(picture, raster.Stamp{
		Source: image.Rectangle{Max: picture.Pixels.Rect.Size()},
		Center: view.Apply(area.Center()),
		Size:   mathutil.Vector{X: area.Width, Y: area.Height}.Scale(view.Zoom),
		Ink:    raster.Colored,
	})
}
