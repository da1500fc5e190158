package effects

import (
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Pictures are the game's objects, posed for its help around (0, 0).
type Pictures struct {
	Meteorite, Missile, Blast, Smoke, ReadyTower, CoolingTower scene.Drawable
}

// NewPictures poses the objects.
func NewPictures() Pictures {
	const reach, small = 22, 0.6
	from, to := mathutil.Vector{X: -reach, Y: -reach / 2}, mathutil.Vector{X: reach, Y: reach / 2}
	meteorite, missile := objects.NewMeteorite(from, to, reach), objects.NewMissile(from.Sub(mathutil.Vector{Y: -reach}), mathutil.Vector{X: reach, Y: -reach / 2}, reach)
	blast, smoke := objects.NewExplosion(mathutil.Vector{}, reach), objects.NewExplosion(mathutil.Vector{}, reach)
	ready, cooling := objects.NewTower(mathutil.Vector{}), objects.NewTower(mathutil.Vector{})
	ready.Aim(mathutil.Vector{X: 1, Y: -1}, true)
	cooling.Fire(to, reach)
	return Pictures{
		Meteorite: pose(&meteorite, 90, 1), Missile: pose(&missile, 80, 1),
		Blast: pose(&blast, 0, 1), Smoke: pose(&smoke, 10, 1),
		ReadyTower: pose(ready, 0, small), CoolingTower: pose(cooling, objects.CooldownTicks*2/3, small),
	}
}

// pose returns a picture of an object after some ticks. They pass when it is first drawn.
func pose(object scene.SceneObject, ticks int, zoom float64) scene.Drawable {
	draw := func(target scene.RenderTarget) {
		for ; ticks > 0; ticks-- {
			object.Update(scene.Step)
		}
		object.Draw(target)
	}
	return ui.CloseUp(draw, mathutil.Vector{}, zoom)
}
