package effects

import (
	"fmt"

	"missile-command/games/arcade"
	"missile-command/kit/art"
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
