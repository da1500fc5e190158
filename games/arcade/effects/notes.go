package effects

import (
	"fmt"

	"missile-command/games/arcade"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Notes shows the inspector the rules that cannot be seen in play.
type Notes struct {
	Battle *arcade.Battle
}

// Draw marks the heights at which the rules change, and each weapon's target.
func (n Notes) Draw(target scene.RenderTarget) {
	if n.Battle == nil {
		return
	}
	n.drawHeight(target, arcade.NoChainHeight, "kills above make no blast")
	n.drawHeight(target, n.Battle.LaunchCeiling(), "a weapon above stops launches")
	n.drawHeight(target, arcade.HighestSplit, "highest split")
	n.drawHeight(target, arcade.LowestSplit, "lowest split")
	n.drawHeight(target, arcade.HarmlessHeight, "blasts below are harmless")
	view := n.Battle.View()
	legend := mathutil.Rect{Width: view.Offset.X, Height: scene.Height}
	target.DrawShape(scene.Box.In(legend, art.Deep)) // or it would show through the inspector's list
	for weapon := range scene.All[arcade.Weapon](n.Battle.Scene()) {
		from, to := view.Apply(weapon.Position()), view.Apply(weapon.Target().Position())
		target.DrawShape(scene.Bar.Between(from, to, 1, art.Danger.Faded(0.45)))
	}
}

func (n Notes) drawHeight(target scene.RenderTarget, height float64, meaning string) {
	view := n.Battle.View()
	left, right := view.Apply(arcade.At(0, height)), view.Apply(arcade.At(arcade.FieldWidth, height))
	target.DrawShape(scene.Bar.Between(left, right, 1, art.Muted.Faded(0.4)))
	at := right.Sub(mathutil.Vector{X: 8, Y: 10})
	target.DrawText(art.Note(fmt.Sprintf("%.0f: %s", height, meaning), at.X, at.Y, art.Muted).Aligned(scene.Right))
}

// Probe is Draw, and also shows which base a click at point would fire, and
// what its blast would catch if it had its full size now.
func (n Notes) Probe(target scene.RenderTarget, point mathutil.Vector) {
	n.Draw(target)
	if n.Battle == nil {
		return
	}
	view := n.Battle.View()
	aim := arcade.Sky().Clamp(view.Undo(point))
	const fullGrown = 68 // ticks
	radius := arcade.BlastRadius(fullGrown)
	probe := ui.Probe{Aim: view.Apply(aim), Radius: radius * view.Zoom, Scale: view.Zoom}
	for base := range scene.All[*arcade.Base](n.Battle.Scene()) {
		obstacle := ""
		if base.Stock() == 0 {
			obstacle = "no missiles"
		}
		probe.DrawTower(target, view.Apply(base.Position()), base == n.Battle.BaseFor(aim), obstacle)
	}
	var caught []mathutil.Vector
	for enemy := range scene.All[arcade.Enemy](n.Battle.Scene()) {
		if mathutil.Distance(aim, enemy.Position()) <= radius+enemy.HitRadius() {
			caught = append(caught, view.Apply(enemy.Position()))
		}
	}
	probe.DrawBlast(target, caught)
}
