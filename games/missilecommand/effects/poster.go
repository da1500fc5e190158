package effects

import (
	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// poster is a moment of battle that never moves.
type poster struct {
	night *art.Night
	scene scene.Scene
}

// NewPoster returns the picture behind the menus, posed with the game's own objects.
func NewPoster() scene.Drawable {
	const tower = missilecommand.GroundLevel - objects.TowerHeight
	p := &poster{night: art.NewNight(missilecommand.GroundLevel)}
	p.addShot(mathutil.Vector{X: 200, Y: tower}, mathutil.Vector{X: 310, Y: 330}, 0.75)
	p.addShot(mathutil.Vector{X: 1000, Y: tower}, mathutil.Vector{X: 872, Y: 372}, 0.62)
	for _, flight := range [][2]mathutil.Vector{
		{{X: 20, Y: -20}, {X: 262, Y: 276}},
		{{X: 10, Y: 60}, {X: 92, Y: 400}},
		{{X: 1240, Y: 20}, {X: 918, Y: 330}},
		{{X: 1190, Y: 100}, {X: 1112, Y: 440}},
	} {
		meteorite := scene.Spawn(&p.scene, objects.NewMeteorite(flight[0], flight[1], mathutil.Distance(flight[0], flight[1])))
		meteorite.Update(1)
		meteorite.Update(0) // so that it stands still between ticks too
	}
	return p
}

// addShot adds a tower, and its missile the given share of the way to destination.
func (p *poster) addShot(position, destination mathutil.Vector, share float64) {
	tower := objects.NewTower(position)
	tower.Aim(destination, true)
	p.scene.Add(tower)
	missile := scene.Spawn(&p.scene, objects.NewMissile(position, destination, mathutil.Distance(position, destination)))
	missile.Update(share)
	missile.Update(0)
}

func (p *poster) Draw(target scene.RenderTarget) {
	p.night.Draw(target)
	drawHeat(target, &p.scene)
	p.scene.Draw(target)
}
