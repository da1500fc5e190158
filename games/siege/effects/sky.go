package effects

import (
	"math"
	"math/rand/v2"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// sky is the look of one act. It stays dark above, where the enemies must stand out.
type sky struct {
	name                    string
	zenith, middle, horizon scene.Color
	hills, far, near        scene.Color
	stars                   int
	peak                    scene.Figure
	drawWonder              func(target scene.RenderTarget)
}

const (
	hillFigure scene.Figure = "M 0 100 Q 30 40 50 40 Q 70 40 100 100"
	peakFigure scene.Figure = "M 0 100 L 26 44 L 32 52 L 50 0 L 66 46 L 72 38 L 100 100 S 72 M 50 0 L 66 46 L 72 38 L 100 100 L 58 100 L 44 62 L 54 40"
	cragFigure scene.Figure = "M 0 100 L 22 70 L 28 30 L 36 58 L 46 52 L 54 4 L 62 60 L 72 42 L 78 76 L 100 100"
)

var acts = [...]sky{
	{"Moonrise", 0x060A24FF, 0x22347CFF, 0xE8806AC0, 0x453A78FF, 0x2C2A60FF, 0x171A40FF, 150, hillFigure, drawMoon},
	{"Northern Lights", 0x020A14FF, 0x083246FF, 0x2FB89AA0, 0x1C5566FF, 0x103548FF, 0x0C1F33FF, 240, peakFigure, drawAurora},
	{"The Red Planet", 0x0A0310FF, 0x380C2AFF, 0xD8402AB0, 0x4A1226FF, 0x300E24FF, 0x1C0C22FF, 70, cragFigure, drawPlanet},
}

var sunrise = sky{"", 0x1E3C80FF, 0x6F86C8FF, 0xFFC98AFF, 0x9A7AA0FF, 0x63588CFF, 0x2C2E5CFF, 0, hillFigure, drawSun}

// scatter is a source of chance that gives the same picture in every frame.
type scatter struct{ *rand.Rand }

func newScatter(seed uint64) scatter { return scatter{rand.New(rand.NewPCG(seed, seed))} }

func (s scatter) between(low, high float64) float64 { return low + (high-low)*s.Float64() }

func (s sky) draw(target scene.RenderTarget) {
	const ground = siege.GroundLevel
	chance := newScatter(uint64(s.zenith))
	target.DrawShape(scene.Box.In(band(-art.Overscan, scene.Height+art.Overscan), s.zenith))
	target.DrawShape(scene.Fade.In(band(0, ground), s.middle))
	for range s.stars {
		at := mathutil.Vector{X: chance.between(0, scene.Width), Y: chance.between(0, 460)}
		target.DrawShape(scene.Disc.At(at, chance.between(0.6, 1.3), art.Ink.Faded(chance.between(0.2, 0.8)*(1-at.Y/520))))
	}
	s.drawWonder(target)
	target.DrawShape(scene.Fade.In(band(ground-280, ground), s.horizon))
	for x := -140.0; x < scene.Width; x += chance.between(110, 190) {
		height := chance.between(130, 215)
		target.DrawShape(s.peak.In(mathutil.Rect{X: x, Y: ground - height, Width: 340, Height: height}, s.hills))
	}
	for x := -float64(art.Overscan); x < scene.Width+art.Overscan; x += chance.between(16, 34) {
		height := chance.between(34, 96)
		target.DrawShape(scene.Box.In(mathutil.Rect{X: x, Y: ground - height, Width: chance.between(18, 34), Height: height}, s.far))
	}
}

// band returns the strip between two heights, across the canvas and beyond.
func band(top, bottom float64) mathutil.Rect {
	return mathutil.Rect{X: -art.Overscan, Y: top, Width: scene.Width + 2*art.Overscan, Height: bottom - top}
}

func drawMoon(target scene.RenderTarget) {
	const moon scene.Figure = "O 50 50 50 S 90 O 32 34 11 O 64 24 6 O 66 56 14 O 36 68 7 O 18 54 4 O 52 84 4 O 84 36 3"
	at := mathutil.Vector{X: 900, Y: 410}
	target.DrawShape(scene.Glow.At(at, 380, 0xB0A0FF50))
	target.DrawShape(moon.At(at, 125, 0x7F7DB8FF))
	for _, cloud := range []mathutil.Rect{{X: 640, Y: 372, Width: 380, Height: 22}, {X: 850, Y: 412, Width: 420, Height: 28}, {X: 60, Y: 350, Width: 460, Height: 26}, {X: 250, Y: 392, Width: 340, Height: 18}} {
		target.DrawShape(scene.Glow.In(cloud, 0x4A4488FF))
	}
}

// drawAurora hangs two curtains, each made of narrow strips that fade upwards.
func drawAurora(target scene.RenderTarget) {
	const strip = 4
	for index, color := range []scene.Color{0x7A5CFF48, 0x3CF0A858} {
		shift := float64(index)
		for x := -float64(art.Overscan); x < scene.Width+art.Overscan; x += strip {
			hem := 250 + 100*shift + 55*math.Sin(x/190+2.4*shift) + 16*math.Sin(x/61+shift)
			height := 190 + 40*math.Sin(x/83+shift) + 14*math.Sin(x/9)
			glow := color.Faded(0.62 + 0.3*math.Sin(x/130+4*shift) + 0.08*math.Sin(x/7))
			target.DrawShape(scene.Fade.In(mathutil.Rect{X: x, Y: hem - height, Width: strip, Height: height}, glow))
			target.DrawShape(scene.Fade.In(mathutil.Rect{X: x, Y: hem, Width: strip, Height: 26}, glow).Turned(180))
		}
	}
}

func drawPlanet(target scene.RenderTarget) {
	const planet scene.Figure = "O 50 50 50 S 62 O 47.5 48 46.5 S 42 O 45 46 43"
	const front, back scene.Figure = "M 0 50 A 50 50 0 0 0 100 50 L 90 50 A 40 38 0 0 1 10 50", "M 0 50 A 50 50 0 0 1 100 50 L 90 50 A 40 38 0 0 0 10 50"
	at := mathutil.Vector{X: 290, Y: 330}
	ring := mathutil.Rect{X: at.X - 270, Y: at.Y - 42, Width: 540, Height: 84}
	target.DrawShape(scene.Glow.At(at, 340, 0xFF403038))
	target.DrawShape(back.In(ring, 0x5A1C2CFF).Turned(-18))
	target.DrawShape(planet.At(at, 140, 0x8C2430FF))
	target.DrawShape(front.In(ring, 0x6E2634FF).Turned(-18))
}

func drawSun(target scene.RenderTarget) {
	at := mathutil.Vector{X: scene.Width / 2, Y: 500}
	target.DrawShape(scene.Glow.At(at, 620, 0xFFE2A0E0))
	target.DrawShape(scene.Disc.At(at, 105, 0xFFF6D8FF))
}
