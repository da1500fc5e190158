package missilecommand

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// MissileSpeed is in canvas units a second.
const MissileSpeed = 640

const towerSpacing = 400

func (b *Battle) buildTowers() {
	middle := mathutil.Vector{X: scene.Width / 2, Y: GroundLevel - objects.TowerHeight}
	b.scene.Add(objects.NewTower(middle))
	if b.extras.Towers {
		b.scene.Add(objects.NewTower(middle.Sub(mathutil.Vector{X: towerSpacing})))
		b.scene.Add(objects.NewTower(middle.Add(mathutil.Vector{X: towerSpacing})))
	}
}

// TowerFor returns the tower that would fire at destination: the nearest one
// that is not cooling. It returns nil if all are cooling.
func (b *Battle) TowerFor(destination mathutil.Vector) *objects.Tower {
	return scene.Nearest(&b.scene, destination, (*objects.Tower).Ready)
}

func (b *Battle) aimTowers() {
	chosen := b.TowerFor(b.cursor)
	for tower := range scene.All[*objects.Tower](&b.scene) {
		tower.Aim(b.cursor, tower == chosen)
	}
}

func (b *Battle) fire(destination mathutil.Vector) {
	tower := b.TowerFor(destination)
	if tower == nil {
		b.report(Happening{Kind: Refused, Position: destination})
		return
	}
	if missile, fired := tower.Fire(destination, MissileSpeed); fired {
		scene.Spawn(&b.scene, missile)
		b.report(Happening{Kind: Fired, Position: missile.Position()})
	}
}
