package arcade

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const cityCount = 6

const (
	cityRadius = 9
	cityFoot   = 3 // how far below its position a city meets its hill
	hillWidth  = 27

	towersFigure scene.Figure = "M 6 100 L 6 50 L 22 50 L 22 100 M 26 100 L 26 30 L 33 30 L 33 16 L 35 16 L 35 30 L 44 30 L 44 100" +
		" M 56 100 L 56 42 L 66 32 L 76 42 L 76 100 M 80 100 L 80 58 L 94 58 L 94 100"
	housesFigure scene.Figure = "M 0 100 L 0 76 L 14 76 L 14 64 L 32 64 L 32 80 L 38 80 L 38 52 L 62 52 L 62 74 L 70 74 L 70 66 L 86 66" +
		" L 86 80 L 100 80 L 100 100"
	windowsFigure scene.Figure = "O 20 72 2.4 O 27 82 2.4 O 20 91 2.4 O 7 85 2.4 O 45 61 2.4 O 55 61 2.4 O 45 72 2.4 O 55 83 2.4" +
		" O 45 92 2.4 O 78 74 2.4 O 68 86 2.4 O 78 92 2.4 O 92 88 2.4"
	rubbleFigure scene.Figure = "M 0 100 L 8 88 L 14 90 L 16 72 L 24 80 L 28 92 L 40 86 L 44 66 L 50 76 L 55 72 L 58 90 L 70 92 L 76 80" +
		" L 82 84 L 86 93 L 100 100"
	hillFigure scene.Figure = "M 0 100 Q 8 70 10 30 Q 12 0 17 0 L 83 0 Q 88 0 90 30 Q 92 70 100 100"

	towersColor scene.Color = 0x9FDDF5FF
	housesColor scene.Color = 0x2F5FA8FF
	rubbleColor scene.Color = 0x15122AFF
)

// City is a [Site] whose only task is to survive.
type City struct {
	plot
}

func newCities() [cityCount]*City {
	var cities [cityCount]*City
	for index, position := range [...]mathutil.Vector{At(44, 18), At(71, 17), At(95, 16), At(148, 17), At(180, 21), At(208, 18)} {
		cities[index] = &City{plot{position: position}}
	}
	return cities
}

// Cities returns how many cities are standing.
func (b *Battle) Cities() int { return standingCities(&b.scene) }

func standingCities(world *scene.Scene) int {
	count := 0
	for city := range scene.All[*City](world) {
		if city.Standing() {
			count++
		}
	}
	return count
}

// Draw draws the city, or its rubble, on a hill.
func (c *City) Draw(target scene.RenderTarget) {
	foot := c.position.Add(mathutil.Vector{Y: cityFoot})
	center := foot.Sub(mathutil.Vector{Y: cityRadius - 0.3})
	if c.ruined {
		target.DrawShape(scene.Glow.At(foot, cityRadius+2, art.Fire.Faded(0.55)))
		target.DrawShape(rubbleFigure.At(center, cityRadius, rubbleColor))
	} else {
		target.DrawShape(scene.Glow.At(c.position, 2*cityRadius, art.Accent.Faded(0.3)))
		drawSkyline(target, center, cityRadius)
	}
	hill := mathutil.Rect{X: foot.X - hillWidth/2.0, Y: foot.Y, Width: hillWidth, Height: heightOf(foot) - GroundHeight + 1}
	target.DrawShape(hillFigure.In(hill, art.Ground))
}

// drawSkyline draws a standing city. The HUD uses it as an icon.
func drawSkyline(target scene.RenderTarget, center mathutil.Vector, radius float64) {
	target.DrawShape(towersFigure.At(center, radius, towersColor))
	target.DrawShape(housesFigure.At(center, radius, housesColor))
	target.DrawShape(windowsFigure.At(center, radius, art.Warm))
}
