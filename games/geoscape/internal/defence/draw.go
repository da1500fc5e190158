package defence

import (
	"fmt"
	"math"
	"strings"

	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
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
		return landscape{0x2FB89A90, 0x0C2A26FF, "M 50 0 L 78 44 L 64 44 L 100 100 L 0 100 L 36 44 L 22 44", 56, 120, 26}
	case world.Desert:
		return landscape{0xF0A050A0, 0x4A3022FF, hill, 420, 80, 190}
	case world.Mountain:
		return landscape{0x7F9CE090, 0x232A4EFF, "M 0 100 L 26 44 L 32 52 L 50 0 L 66 46 L 72 38 L 100 100", 340, 240, 150}
	default:
		return landscape{0xC0608090, 0x1C2C2EFF, hill, 520, 50, 260}
	}
}

// Scenery is the sky and the land behind a battle. Make it once, with [NewScenery].
type Scenery struct {
	sky  *art.Night
	land landscape
}

// NewScenery returns the scenery of a terrain.
func NewScenery(terrain world.Terrain) *Scenery {
	return &Scenery{art.NewSky(GroundLevel), landscapeOf(terrain)}
}

// Draw draws the scenery.
func (s *Scenery) Draw(target scene.RenderTarget) {
	scene.Keep(target, func(target scene.RenderTarget) {
		const glowHeight = 300
		wide := mathutil.Rect{X: -art.Overscan, Y: GroundLevel - glowHeight, Width: scene.Width + 2*art.Overscan, Height: glowHeight}
		s.sky.Draw(target)
		target.DrawShape(scene.Fade.In(wide, s.land.glow))
		for x := -s.land.width / 2; x < scene.Width; x += s.land.spread {
			height := s.land.height * (0.75 + 0.25*math.Sin(x))
			target.DrawShape(s.land.figure.In(mathutil.Rect{X: x, Y: GroundLevel - height, Width: s.land.width, Height: height}, s.land.land))
		}
		wide.Y = GroundLevel
		target.DrawShape(scene.Box.In(wide, art.Ground))
	})
}

// Draw draws the battle, and under it how it stands.
func (b *Battle) Draw(target scene.RenderTarget) {
	const line, wakeLength = 638, 260
	for meteorite := range scene.All[*objects.Meteorite](&b.scene) {
		meteorite.DrawTrail(target, wakeLength, 5, art.Fire.Faded(0.5))
	}
	b.scene.Draw(target)
	target.DrawText(art.Strong("BASE "+strings.ToUpper(b.Name), 20, line, art.Ink).Sized(22))
	if b.Over() {
		return
	}
	task := "Click ahead of a meteorite to fire"
	if b.mothership != nil {
		task = "Hit the mothership's core. It leaves after its last meteorite."
	}
	target.DrawText(art.Body(task, scene.Width/2, line).Colored(art.Muted).Aligned(scene.Centered))
	state := fmt.Sprintf("%d to come", b.Meteorites-b.sent)
	if b.Shield > 0 {
		state = fmt.Sprintf("shield %d  ·  %s", b.Shield, state)
	}
	target.DrawText(art.Strong(state, scene.Width-20, line, art.Warm).Aligned(scene.Right))
}
