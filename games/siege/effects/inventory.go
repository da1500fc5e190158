package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// titleOf returns an upgrade's name, with its level if that is above 1.
func titleOf(upgrade siege.Upgrade, level int) string {
	if level > 1 {
		return fmt.Sprintf("%s %d", upgrade.Card().Name, level)
	}
	return upgrade.Card().Name
}

// DrawInventory lists the player's upgrades in two areas. With more than twelve, there is room only for their names.
func (e *Effects) DrawInventory(target scene.RenderTarget, left, right mathutil.Rect) {
	const lowestRow, roomiestRow, indent = 66, 100, 50
	owned := e.battle.Run.Owned()
	rows := (len(owned) + 1) / 2
	for index, upgrade := range owned {
		area, pitch := []mathutil.Rect{left, right}[index/rows], min(left.Height/float64(rows), roomiestRow)
		x, y := area.X+indent, area.Y+pitch*float64(index%rows)+10
		upgrade.Card().DrawBadge(target, mathutil.Vector{X: area.X + 20, Y: y + 8}, 20)
		target.DrawText(art.Strong(titleOf(upgrade, e.battle.Run.Level(upgrade)), x, y, upgrade.Card().Color).Sized(17))
		text := upgrade.Card().Text
		if e.battle.Run.Level(upgrade) > 1 {
			text += " With each further level: " + upgrade.Card().More
		}
		if pitch >= lowestRow {
			ui.Wrap(art.Small(text, x, y+20, art.Muted), area.Width-indent, 17).Draw(target)
		}
	}
}

// drawOwned names the player's upgrades above the cards.
func (e *Effects) drawOwned(target scene.RenderTarget) {
	var titles []string
	for _, upgrade := range e.battle.Run.Owned() {
		titles = append(titles, titleOf(upgrade, e.battle.Run.Level(upgrade)))
	}
	if titles == nil {
		return
	}
	words := "You have: "
	if e.battle.Run.Campaign != nil {
		words = fmt.Sprintf("You have %d of at most %d: ", len(titles), siege.Slots)
	}
	ui.Wrap(art.Small(words+strings.Join(titles, ", "), middle, 18, art.Muted).Sized(16).Aligned(scene.Centered), 840, 18).Draw(target)
}

// Progress says where the saved game stands.
func (e *Effects) Progress() string {
	night := fmt.Sprintf("night %d", e.battle.Run.Nights+1)
	if e.battle.Run.Won() && !e.battle.Run.Endless {
		night = "won"
	}
	return fmt.Sprintf("%s, %s, %s", night, e.battle.Run.Difficulty, ui.Thousands(e.battle.Run.Score))
}

// Unsaved names what the save leaves out just now.
func (e *Effects) Unsaved() string {
	switch {
	case e.battle.Phase() != siege.Fighting:
		return ""
	case e.battle.Run.Campaign != nil:
		return "this night, whose damage stays"
	default:
		return "this night"
	}
}
