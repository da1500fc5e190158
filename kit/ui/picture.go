package ui

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Still is a picture of a stopped game. It is drawn as the last tick left it, and not between two ticks.
type Still func(target scene.RenderTarget)

// Draw draws the picture.
func (draw Still) Draw(target scene.RenderTarget) { draw(WithBlend(target, 1)) }

// WithBlend returns a target whose frame lies at another place between two ticks.
func WithBlend(target scene.RenderTarget, blend float64) scene.RenderTarget {
	return blendedTarget{target, blend}
}

type blendedTarget struct {
	scene.RenderTarget
	blend float64
}

func (t blendedTarget) Blend() float64 { return t.blend }

func (t blendedTarget) Keep(draw func()) {
	scene.Keep(t.RenderTarget, func(scene.RenderTarget) { draw() })
}

// CloseUp returns a still picture of something, magnified, with center at (0, 0).
func CloseUp(draw func(scene.RenderTarget), center mathutil.Vector, zoom float64) Still {
	return Through(scene.View{Offset: center.Scale(-zoom), Zoom: zoom}, draw)
}

// Through returns a still picture of something as it is seen through a view.
func Through(view scene.View, draw func(scene.RenderTarget)) Still {
	return func(target scene.RenderTarget) {
		target.PushView(view)
		draw(target)
		target.PopView()
	}
}
