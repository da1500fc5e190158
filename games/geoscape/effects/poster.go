package effects

import (
	"image"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

// Poster returns a still picture of a battle. It is meant to be shown small, so
// its map has only one pixel to a cell, which is quick to paint.
func Poster() scene.Drawable {
	const seed, height = 9, world.Width * scene.Height / scene.Width
	planet := world.Generate(seed)
	land := newRelief(planet.Heights, 0)
	land.cover(planet)
	land.tint(planet)
	pixels := image.NewNRGBA(image.Rect(0, 0, world.Width, height))
	for y := range height {
		for x := range world.Width {
			cell := (y+(world.Height-height)/2)*world.Width + x
			color := land.ground[cell].times(land.light[cell])
			if land.heights[cell] <= 0 {
				color = seaPaint(-land.heights[cell], x, y)
			}
			color.put(pixels, x, y)
		}
	}
	return poster{&scene.Image{Pixels: pixels}, screen.Skirmish()}
}

type poster struct {
	ground *scene.Image
	battle scene.Drawable
}

func (p poster) Draw(target scene.RenderTarget) {
	const battleWidth = 480.0
	target.DrawImage(p.ground, scene.Canvas())
	target.PushView(scene.View{Zoom: scene.Width / battleWidth})
	p.battle.Draw(target)
	target.PopView()
}
