package siege

import (
	"math"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

func (s *Boss) drawBody(target scene.RenderTarget) {
	const recoil = 10
	view := scene.View{Offset: mathutil.Vector{Y: -recoil * s.flinch / flinchSeconds}, Zoom: 1}
	if s.state == dying { // it shudders and sinks
		view.Offset = mathutil.Vector{X: 4 * math.Sin(40*s.left), Y: 14 * (dyingSeconds - s.left)}
	}
	target.PushView(view)
	s.body.draw(target, s, s.colors[s.Phase()])
	target.PopView()
}

// Draw draws the signals and the weak point, which belong on top. The battle has drawn the body.
func (s *Boss) Draw(target scene.RenderTarget) {
	if s.state == signalling {
		s.drawSignals(target)
	}
	if at := s.Position(); s.HitsLeft() > 0 {
		beat := 1 + 0.1*math.Sin(7*s.age)
		target.DrawShape(scene.Glow.At(at, 3*weakPointRadius, art.Good.Faded(0.7)))
		target.DrawShape(scene.Disc.At(at, directReach, art.Deep.Faded(0.85))) // so that it stands out in a blast
		target.DrawShape(scene.Disc.At(at, 0.75*weakPointRadius*beat, art.Good))
		target.DrawShape(scene.Disc.At(at, 0.4*weakPointRadius*beat, scene.White))
		scene.Ring{Center: at, Radius: directReach, Width: 2, Color: art.Good}.Draw(target)
	}
}

func (s *Boss) drawSignals(target scene.RenderTarget) {
	left := s.left / s.signalLength()
	for index, mark := range s.marks {
		drawWarning(target, s.muzzle(index), mark, left)
		if s.Beaming() {
			target.DrawShape(scene.Bar.Between(s.muzzle(index), mark, 4+26*(1-left), art.Danger.Faded(0.4)))
		}
	}
}
