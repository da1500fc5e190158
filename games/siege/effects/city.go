package effects

import (
	"math"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// landmarks are the buildings by which the districts are known.
var landmarks = [len(siege.Districts)]scene.Figure{
	"M 36 100 L 36 26 L 14 26 L 14 18 L 36 18 L 40 2 L 46 18 L 96 18 L 96 24 L 82 24 L 82 46 L 86 52 L 76 52 L 80 46 L 80 24 L 46 26 L 46 100",
	"M 30 100 L 30 44 L 36 40 L 45 0 L 54 40 L 60 44 L 60 62 L 74 52 L 88 66 L 88 100",
	"M 0 100 L 4 62 L 8 58 L 8 30 L 2 30 L 2 22 L 17 22 L 17 30 L 11 30 L 11 56 Q 50 28 89 56 L 89 30 L 83 30 L 83 22 L 98 22 L 98 30 L 92 30 L 92 58 L 96 62 L 100 100",
	"M 20 100 L 20 34 L 28 34 L 28 18 L 36 18 L 38 0 L 40 18 L 48 18 L 48 34 L 54 34 L 54 50 L 60 50 L 60 36 L 84 24 L 84 100",
	"M 34 100 L 46 42 L 38 36 L 38 28 L 48 22 L 50 0 L 52 22 L 62 28 L 62 36 L 54 42 L 66 100",
	"M 8 100 L 8 62 L 26 50 L 26 62 L 44 50 L 44 62 L 56 62 L 58 14 L 66 14 L 68 62 L 76 62 L 78 28 L 86 28 L 88 100",
}

const (
	smokeColor scene.Color = 0x1A1622B0

	ruinFigure  scene.Figure = "M 0 100 L 0 26 L 22 4 L 36 40 L 58 24 L 72 58 L 100 36 L 100 100"
	flameFigure scene.Figure = "M 54 0 Q 56 30 82 52 Q 112 100 50 100 Q -10 100 18 54 Q 42 34 54 0"
)

func drawCity(target scene.RenderTarget, city []siege.Condition, wall scene.Color) {
	for index, condition := range city {
		drawDistrict(target, index, condition, wall)
	}
	target.DrawShape(scene.Box.In(band(siege.GroundLevel, scene.Height+art.Overscan), art.Ground))
	for index, district := range siege.Districts {
		color := conditionColor(city[index])
		left := district.X - siege.DistrictWidth/2 + 4
		street := mathutil.Rect{X: left, Y: siege.GroundLevel, Width: siege.DistrictWidth - 8, Height: 2}
		target.DrawShape(scene.Box.In(street, color))
		name := art.Heading(strings.ToUpper(district.Name), district.X, siege.GroundLevel+11, 11)
		target.DrawText(name.Colored(color.Faded(0.85)))
	}
}

func conditionColor(condition siege.Condition) scene.Color {
	switch condition {
	case siege.Lit:
		return art.Muted
	case siege.Burning:
		return art.Fire
	default:
		return art.Line
	}
}

func drawDistrict(target scene.RenderTarget, index int, condition siege.Condition, wall scene.Color) {
	const houses, pitch, landmarkSize = 6, 25, 112
	district, chance, windows := siege.Districts[index], newScatter(uint64(index)), newScatter(uint64(index)+1)
	light, lit := art.Warm, 0.62
	if condition == siege.Burning {
		light, lit = art.Fire, 0.25
	}
	if condition != siege.Dark {
		glow := mathutil.Rect{X: district.X - 130, Y: siege.GroundLevel - 130, Width: 260, Height: 220}
		target.DrawShape(scene.Glow.In(glow, light.Faded(0.5)))
		area := mathutil.Rect{
			X: district.X - landmarkSize/2, Y: siege.GroundLevel - landmarkSize,
			Width: landmarkSize, Height: landmarkSize,
		}
		target.DrawShape(landmarks[index].In(area, wall))
	}
	for house := range houses {
		height := chance.between(26, 58)
		left := district.X + pitch*float64(house-houses/2)
		area := mathutil.Rect{X: left, Y: siege.GroundLevel - height, Width: pitch - 2, Height: height}
		if condition == siege.Dark {
			area.Y, area.Height = area.Y+0.3*height, 0.7*height
			target.DrawShape(ruinFigure.In(area, art.Deep))
			continue
		}
		target.DrawShape(scene.Box.In(area, wall))
		for y := area.Y + 5; y < siege.GroundLevel-5; y += 8 {
			for x := area.X + 4; x < area.X+area.Width-4; x += 6 {
				if windows.Float64() < lit {
					target.DrawShape(scene.Box.In(mathutil.Rect{X: x, Y: y, Width: 3, Height: 4}, light.Faded(windows.between(0.45, 1))))
				}
			}
		}
	}
}

// drawFires draws flames on the burning districts, and smoke from the dark ones too.
func (e *Effects) drawFires(target scene.RenderTarget) {
	clock := e.battle.Clock()
	if e.stage.Calm() {
		clock = 0
	}
	for index, condition := range e.battle.Run.City {
		if condition == siege.Lit {
			continue
		}
		roof := siege.Districts[index].Roof()
		for puff := 0.0; puff < 4; puff++ {
			risen := math.Mod(0.2*clock+puff/4, 1)
			at := roof.Add(mathutil.Vector{X: 9*math.Sin(2.4*puff) + 30*risen*risen, Y: -14 - 84*risen})
			target.DrawShape(scene.Glow.At(at, 20+18*risen, smokeColor.Faded(4*risen*(1-risen))))
		}
		for flame := -2.0; condition == siege.Burning && flame <= 2; flame++ {
			height := 40 - 5*math.Abs(flame) + 9*math.Sin((8+flame)*clock+2*flame)
			x, foot := roof.X+27*flame, roof.Y-4+7*math.Sin(5*flame)
			target.DrawShape(flameFigure.In(mathutil.Rect{X: x - 12, Y: foot - height, Width: 24, Height: height}, 0xF0502AE8))
			target.DrawShape(flameFigure.In(mathutil.Rect{X: x - 7, Y: foot - 0.6*height, Width: 14, Height: 0.6 * height}, art.Warm))
		}
	}
}

// drawShields draws a dome over each district, while something would stop a hit on it.
func (e *Effects) drawShields(target scene.RenderTarget) {
	left := e.battle.Powers.Left(siege.Dome)
	color := siege.Dome.Emblem().Color.Faded(max(6*left, 0.22*float64(e.battle.Aegis())))
	for index, district := range siege.Districts {
		if e.battle.Run.City[index] != siege.Dark && e.battle.Phase() == siege.Fighting {
			foot := mathutil.Vector{X: district.X, Y: siege.GroundLevel}
			dome := scene.Ring{Center: foot, Radius: siege.DistrictWidth / 2, Width: 2.5, Color: color}
			dome.DrawArc(target, 180, 180)
		}
	}
}
