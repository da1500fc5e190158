package scenetest

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Blank is a scene.RenderTarget that does nothing, for counting allocations.
type Blank struct{}

// DrawShape does nothing.
func (Blank) DrawShape(scene.Shape) {}

// DrawText does nothing.
func (Blank) DrawText(scene.Text) {}

// DrawImage does nothing.
func (Blank) DrawImage(*scene.Image, mathutil.Rect) {}

// PushView does nothing.
func (Blank) PushView(scene.View) {}

// PopView does nothing.
func (Blank) PopView() {}

// Blend is always halfway between two ticks.
func (Blank) Blend() float64 { return 0.5 }
