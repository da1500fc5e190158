package effects

import (
	"math"

	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// landscape is the look of one terrain.
type landscape struct {
	glow, land            scene.Color
	figure                scene.Figure
	width, height, spread float64
}

func landscapeOf(terrain world.Terrain) landscape {
	const hill scene.Figure = "M 0 100 Q 30 0 50 0 Q 70 0 100 100"
	switch terrain {
	case world.Forest:
		const tree = "M 50 0 L 78 44 L 64 44 L 100 100 L 0 100 L 36 44 L 22 44"
		return landscape{0x2FB89A90, 0x0C2A26FF, tree, 56, 120, 26}
	case world.Desert:
		return landscape{0xF0A050A0, 0x4A3022FF, hill, 420, 80, 190}
	case world.Mountain:
		const peak = "M 0 100 L 26 44 L 32 52 L 50 0 L 66 46 L 72 38 L 100 100"
		return landscape{0x7F9CE090, 0x232A4EFF, peak, 340, 240, 150}
	default:
		return landscape{0xC0608090, 0x1C2C2EFF, hill, 520, 50, 260}
	}
}

// scenery is the sky and the land behind a battle. Make it once, with newScenery.
type scenery struct {
	sky  *art.Night
	land landscape
}

func newScenery(terrain world.Terrain) *scenery {
	return &scenery{art.NewSky(defence.GroundLevel), landscapeOf(terrain)}
}

// Draw draws the scenery.
func (s *scenery) Draw(target scene.RenderTarget) {
	scene.Keep(target, func(target scene.RenderTarget) {
		const glowHeight = 300
		wide := mathutil.Rect{
			X:      -art.Overscan,
			Y:      defence.GroundLevel - glowHeight,
			Width:  scene.Width + 2*art.Overscan,
			Height: glowHeight,
		}
		s.sky.Draw(target)
		target.DrawShape(scene.Fade.In(wide, s.land.glow))
		for x := -s.land.width / 2; x < scene.Width; x += s.land.spread {
			height := s.land.height * (0.75 + 0.25*math.Sin(x))
			area := mathutil.Rect{X: x, Y: defence.GroundLevel - height, Width: s.land.width, Height: height}
			target.DrawShape(s.land.figure.In(area, s.land.land))
		}
		wide.Y = defence.GroundLevel
		target.DrawShape(scene.Box.In(wide, art.Ground))
	})
}
