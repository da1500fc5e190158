package play

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Inspect is what a game adds to the inspector, which F3 opens.
type Inspect struct {
	Notes scene.Drawable // drawn with the objects' labels
	// Probe is drawn in place of the Notes in a pause, and shows what a click at a point of the canvas would do.
	Probe func(target scene.RenderTarget, point mathutil.Vector)
	Field mathutil.Rect // the part of the canvas that is free of the HUD
	// View takes the objects' positions to the canvas, if they are in other units.
	View func() scene.View
}
