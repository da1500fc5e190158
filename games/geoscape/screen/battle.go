package screen

import (
	"fmt"
	"strings"

	"missile-command/games/geoscape/war/defence"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	ruinFigure scene.Figure = "M 0 100 L 6 66 L 24 78 L 38 56 L 54 82 L 72 62 L 84 80 L 100 100"
	shipFigure scene.Figure = "M 0 52 L 12 36 L 34 30 Q 50 -20 66 30 L 88 36 L 100 52 L 84 66 L 62 70 L 58 96" +
		" L 42 96 L 38 70 L 16 66 S 30 M 5 52 L 14 41 L 86 41 L 95 52 L 82 61 L 18 61"
)

// battleView draws the battle over a base. The scenery behind it is the effects'.
type battleView struct {
	battle   *defence.Battle
	isFought bool // by the player, now
}

// Draw draws the battle, and under it how it stands.
func (v battleView) Draw(target scene.RenderTarget) {
	const line, trailLength = 638, 260
	battle := v.battle
	for meteorite := range scene.All[*objects.Meteorite](battle.Scene()) {
		meteorite.DrawTrail(target, trailLength, 5, art.Fire.Faded(0.5))
	}
	v.scene().Draw(target)
	target.DrawText(art.Strong("BASE "+strings.ToUpper(battle.Name), 20, line, art.Ink).Sized(22))
	if !v.isFought || battle.Over() {
		return
	}
	task := "Click ahead of a meteorite to fire"
	if battle.Mothership != nil {
		task = "Hit the mothership's core. It leaves after its last meteorite."
	}
	target.DrawText(art.Body(task, scene.Width/2, line).Colored(art.Muted).Aligned(scene.Centered))
	state := fmt.Sprintf("%d to come", battle.Meteorites-battle.Sent)
	if battle.Shield > 0 {
		state = fmt.Sprintf("shield %d  ·  %s", battle.Shield, state)
	}
	target.DrawText(art.Strong(state, scene.Width-20, line, art.Warm).Aligned(scene.Right))
}

// scene returns the battle as it is now: the base from left to right, the mothership, and then all that flies.
func (v battleView) scene() *scene.Scene {
	all, buildings := &scene.Scene{}, v.battle.Buildings
	addBuildingsUpTo := func(x float64) {
		for ; len(buildings) > 0 && buildings[0].Position().X < x; buildings = buildings[1:] {
			all.Add((*buildingSprite)(buildings[0]))
		}
	}
	for tower := range scene.All[*objects.Tower](v.battle.Scene()) {
		addBuildingsUpTo(tower.Position().X)
		all.Add(tower)
	}
	addBuildingsUpTo(scene.Width)
	if v.battle.Mothership != nil {
		all.Add((*mothershipSprite)(v.battle.Mothership))
	}
	for object := range scene.All[scene.SceneObject](v.battle.Scene()) {
		if _, isTower := object.(*objects.Tower); !isTower {
			all.Add(object)
		}
	}
	return all
}

// These are sprites like those of the map.
type (
	buildingSprite   defence.Building
	mothershipSprite defence.Mothership
)

func (*buildingSprite) Update(float64)              {}
func (*buildingSprite) Alive() bool                 { return true } // a ruin too
func (b *buildingSprite) Position() mathutil.Vector { return (*defence.Building)(b).Position() }

func (b *buildingSprite) Draw(target scene.RenderTarget) {
	const size = defence.BuildingHeight
	switch {
	case b.IsWrecked:
		target.DrawShape(scene.Glow.At(b.Position(), 2*size, art.Fire.Faded(0.6)))
		target.DrawShape(ruinFigure.At(b.Position(), size, art.Deep))
	case b.IsRadar:
		target.DrawShape(radarFigure.At(b.Position(), size, art.Ink))
	default:
		target.DrawShape(hangarFigure.At(b.Position().Add(mathutil.Vector{Y: 3}), 1.2*size, art.Ink))
	}
}

func (*mothershipSprite) Update(float64)              {}
func (m *mothershipSprite) Alive() bool               { return (*defence.Mothership)(m).Alive() }
func (m *mothershipSprite) Position() mathutil.Vector { return (*defence.Mothership)(m).Position() }

func (m *mothershipSprite) Draw(target scene.RenderTarget) {
	const width, height = 340, 110
	at, color := m.Position(), AlienColor
	if (*defence.Mothership)(m).WasJustHit() {
		color = scene.White
	}
	area := mathutil.Rect{X: at.X - width/2, Y: at.Y - height/2, Width: width, Height: height}
	target.DrawShape(shipFigure.In(area, color))
	target.DrawShape(scene.Disc.At(at, 24, art.Deep))
	target.DrawShape(scene.Glow.At(at, 50, art.Good.Faded(0.7)))
	target.DrawShape(scene.Disc.At(at, 13, scene.White))
	bar := mathutil.Rect{X: 400, Y: 26, Width: 400, Height: 8}
	art.DrawBar(target, bar, float64(m.Hull)/float64(m.FullHull), AlienColor)
}
