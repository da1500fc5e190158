package effects

import (
	"math/rand/v2"

	"missile-command/games/pickup"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	// The night is made for a low horizon, and then raised to the field's edge.
	nightHorizon = 620

	oldCraters = 16
	pebbles    = 150

	soilColor  scene.Color = 0x2C2858FF
	shadeColor scene.Color = 0x0E1130FF
	rimColor   scene.Color = 0x6A5CA8FF
)

// ground is the plain outside the city, with a crater where each target fell.
type ground struct {
	night  *art.Night
	shapes []scene.Shape
}

// newGround returns the scenery for a scene whose targets have not been moved yet.
func newGround(world *scene.Scene) *ground {
	field := pickup.Field()
	g := &ground{night: art.NewNight(nightHorizon)}
	g.add(scene.Box.In(field, soilColor), scene.Fade.In(field, shadeColor))
	random := rand.New(rand.NewPCG(5, 5))
	anywhere := func() mathutil.Vector {
		area := field.Inset(20)
		return mathutil.Vector{X: area.X + random.Float64()*area.Width, Y: area.Y + random.Float64()*area.Height}
	}
	for range pebbles {
		g.add(scene.Disc.At(anywhere(), 0.8+1.4*random.Float64(), rimColor.Faded(0.15+0.35*random.Float64())))
	}
	for range oldCraters {
		g.addCrater(anywhere(), 8+14*random.Float64(), 0.4)
	}
	for target := range scene.All[*pickup.Target](world) {
		g.addCrater(target.Position().Add(mathutil.Vector{Y: 5}), 34, 1)
	}
	bottom := field.Y + field.Height
	g.add(
		scene.Box.In(mathutil.Rect{Y: bottom, Width: scene.Width, Height: scene.Height - bottom}, art.Deep),
		scene.Box.In(mathutil.Rect{Y: bottom, Width: scene.Width, Height: 1.5}, art.Line),
	)
	return g
}

// add puts shapes on top of the ground.
func (g *ground) add(shapes ...scene.Shape) {
	g.shapes = append(g.shapes, shapes...)
}

// addCrater adds a hollow whose near rim catches the city's light.
func (g *ground) addCrater(center mathutil.Vector, radius, opacity float64) {
	const flatness = 0.68
	rim := scene.Disc.At(center, radius, rimColor.Faded(0.35*opacity))
	hollow := scene.Disc.At(center.Sub(mathutil.Vector{Y: radius / 12}), radius*0.88, art.Deep.Faded(0.7*opacity))
	rim.Size.Y *= flatness
	hollow.Size.Y *= flatness
	g.add(rim, hollow)
}

// Draw draws the skyline and the plain.
func (g *ground) Draw(canvas scene.RenderTarget) {
	canvas.PushView(scene.View{Offset: mathutil.Vector{Y: pickup.Field().Y - nightHorizon}, Zoom: 1})
	g.night.Draw(canvas)
	canvas.PopView()
	for _, shape := range g.shapes {
		canvas.DrawShape(shape)
	}
}
