package effects

import (
	"missile-command/games/arcade"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	// The shared sky's own sunset is sunk out of sight, to make room for the wave's.
	sunkenHorizon = scene.Height + 190

	peakFigure  scene.Figure = "M 0 100 L 16 62 L 24 68 L 44 8 L 50 0 L 60 30 L 66 24 L 82 70 L 88 66 L 100 100"
	ridgeFigure scene.Figure = "M 0 100 L 18 44 L 28 52 L 40 14 L 52 34 L 64 0 L 78 48 L 86 54 L 100 100"
)

// scenery is the sky and the hills, in colours that drift to the wave's scheme.
type scenery struct {
	stars               *art.Night
	sky, horizon, hills scene.Color
}

func newScenery(scheme arcade.Scheme) scenery {
	return scenery{stars: art.NewSky(sunkenHorizon), sky: scheme.Sky, horizon: scheme.Horizon, hills: scheme.Hills}
}

func (s *scenery) update(scheme arcade.Scheme) {
	s.sky, s.horizon, s.hills = drift(s.sky, scheme.Sky), drift(s.horizon, scheme.Horizon), drift(s.hills, scheme.Hills)
}

// drift returns color with each of its channels a little nearer to goal's.
func drift(color, goal scene.Color) scene.Color {
	const step = 2
	var drifted scene.Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := int(uint8(color>>shift)), int(uint8(goal>>shift))
		drifted |= scene.Color(from+min(max(to-from, -step), step)) << shift
	}
	return drifted
}

// drawLandscape draws on the field, over the stars.
func (s *scenery) drawLandscape(target scene.RenderTarget) {
	const skyHeight, glowHeight = 300, 105
	target.DrawShape(scene.Fade.In(below(skyHeight), s.sky))
	target.DrawShape(scene.Fade.In(below(glowHeight), s.horizon))
	for index, hill := range [...]struct{ left, width, height float64 }{
		{-24, 76, 34}, {22, 70, 24}, {62, 64, 30}, {104, 72, 20}, {140, 80, 36}, {196, 84, 26},
	} {
		figure, corner := peakFigure, arcade.At(hill.left, hill.height+arcade.GroundHeight-4)
		if index%2 == 1 {
			figure = ridgeFigure
		}
		target.DrawShape(figure.In(mathutil.Rect{X: corner.X, Y: corner.Y, Width: hill.width, Height: hill.height}, s.hills))
	}
}

// below returns the field under the given height, and enough more for any shake.
func below(height float64) mathutil.Rect {
	const overscan = 5
	return mathutil.Rect{Y: arcade.At(0, height).Y, Width: arcade.FieldWidth, Height: height + overscan}
}
