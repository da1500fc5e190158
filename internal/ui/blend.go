package ui

import "missile-command/scene"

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
