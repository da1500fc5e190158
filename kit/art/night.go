package art

import (
	"math/rand/v2"

	"missile-command/mathutil"
	"missile-command/scene"
)

// Overscan is how far scenery reaches past the canvas, so that shaking shows no edge.
const Overscan = 16

const (
	zenithColor   scene.Color = 0x070A20FF
	duskColor     scene.Color = 0x2B2A6BFF
	horizonColor  scene.Color = 0xB4507AB0
	moonColor     scene.Color = 0xE4E9FFFF
	farCityColor  scene.Color = 0x33275CFF
	nearCityColor scene.Color = 0x141536FF

	moonFigure scene.Figure = "M 60 1 Q 26 22 34 54 Q 46 90 90 80 Q 72 102 44 99 Q 4 92 1 50 Q 4 0 60 1"
)

// Night is the scenery: a night sky, and perhaps a city under it. It is the
// same every time, and never moves.
type Night struct {
	shapes []scene.Shape
	random *rand.Rand
}

// NewSky returns only the sky, glowing down to the given horizon.
func NewSky(horizon float64) *Night {
	night := &Night{random: rand.New(rand.NewPCG(7, 7))}
	night.add(scene.Box.In(band(-Overscan, scene.Height+Overscan), zenithColor))
	night.add(scene.Fade.In(band(0, horizon), duskColor))
	night.add(scene.Fade.In(band(horizon-230, horizon), horizonColor))
	night.addStars(horizon - 130)
	moon := mathutil.Vector{X: 1094, Y: 98}
	night.add(scene.Glow.At(moon, 130, moonColor.Faded(0.16)))
	night.add(moonFigure.At(moon, 30, moonColor))
	return night
}

// NewNight returns the sky, a skyline standing at groundLevel, and the ground.
func NewNight(groundLevel float64) *Night {
	night := NewSky(groundLevel)
	night.addSkyline(groundLevel, 46, 118, farCityColor, 0)
	night.addSkyline(groundLevel, 16, 66, nearCityColor, 0.24)
	night.add(scene.Box.In(band(groundLevel, scene.Height+Overscan), Ground))
	night.add(scene.Box.In(band(groundLevel, groundLevel+1.5), Line))
	return night
}

// Draw draws the scenery.
func (n *Night) Draw(target scene.RenderTarget) {
	scene.Keep(target, n.drawShapes)
}

func (n *Night) drawShapes(target scene.RenderTarget) {
	for _, shape := range n.shapes {
		target.DrawShape(shape)
	}
}

func (n *Night) add(shape scene.Shape) {
	n.shapes = append(n.shapes, shape)
}

func (n *Night) between(low, high float64) float64 {
	return low + n.random.Float64()*(high-low)
}

func (n *Night) addStars(lowest float64) {
	const stars, starsPerBright = 170, 14
	for star := range stars {
		at := mathutil.Vector{X: n.between(0, scene.Width), Y: n.between(0, lowest)}
		color := Ink.Faded(n.between(0.3, 1) * (1 - 0.8*at.Y/lowest))
		n.add(scene.Disc.At(at, n.between(0.6, 1.3), color))
		if star%starsPerBright == 0 {
			n.add(scene.Glow.At(at, 8, color.Faded(0.7)))
		}
	}
}

// addSkyline adds a row of buildings, with the given share of their windows lit.
func (n *Night) addSkyline(ground, lowest, tallest float64, color scene.Color, lit float64) {
	const mastChance = 0.2
	for x := float64(-Overscan); x < scene.Width+Overscan; {
		width, height := n.between(22, 50), n.between(lowest, tallest)
		building := mathutil.Rect{X: x, Y: ground - height, Width: width, Height: height}
		n.add(scene.Box.In(building, color))
		if n.random.Float64() < mastChance {
			n.add(scene.Box.In(mathutil.Rect{X: x + width/4, Y: building.Y - 6, Width: width / 2, Height: 7}, color))
			n.add(scene.Box.In(mathutil.Rect{X: x + width/2 - 1, Y: building.Y - 20, Width: 2, Height: 15}, color))
		}
		n.addWindows(building.Inset(4), lit)
		x += width + n.between(-3, 5)
	}
}

func (n *Night) addWindows(wall mathutil.Rect, lit float64) {
	const width, height, across, down = 3, 3, 7, 8
	for y := wall.Y + 1; y+height <= wall.Y+wall.Height; y += down {
		for x := wall.X; x+width <= wall.X+wall.Width; x += across {
			if n.random.Float64() < lit {
				pane := mathutil.Rect{X: x, Y: y, Width: width, Height: height}
				n.add(scene.Box.In(pane, Warm.Faded(n.between(0.25, 0.8))))
			}
		}
	}
}

// band returns the strip between two heights, across the canvas and beyond.
func band(top, bottom float64) mathutil.Rect {
	return mathutil.Rect{X: -Overscan, Y: top, Width: scene.Width + 2*Overscan, Height: bottom - top}
}
