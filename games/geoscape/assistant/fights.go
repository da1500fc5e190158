package assistant

import (
	"fmt"
	"strings"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/scene"
)

const reportTicks = 6 * scene.TicksPerSecond

// fights tells, at the bottom of the map, how the last fight has ended and what it has cost.
type fights struct {
	last  *war.FightReport
	ticks int // until its line is gone
}

func (f *fights) update(w *war.War) {
	f.ticks = max(f.ticks-1, 0)
	if w.Sorties.LastFight != f.last {
		f.last, f.ticks = w.Sorties.LastFight, reportTicks
	}
}

func (f *fights) draw(target scene.RenderTarget) {
	const padding = 6
	if f.ticks == 0 {
		return
	}
	colors := [...]scene.Color{combat.Won: art.Accent, combat.BrokenOff: art.Warm, combat.Lost: art.Danger}
	footer := screen.Footer()
	text := screen.Plain(describeFight(*f.last), footer.X+padding, footer.Center().Y, colors[f.last.Outcome])
	footer.Width = ui.Width(text) + 2*padding
	target.DrawShape(scene.Box.In(footer, art.Panel))
	target.DrawText(text)
}

func describeFight(fight war.FightReport) string {
	name, enemy := fight.Record.Name(), strings.ToLower(fight.Enemy.Saucer().Name)
	cost := "It was not hit."
	if fight.RepairTicks > 0 {
		cost = fmt.Sprintf("It was hit: repairs take %s.", screen.Hours(fight.RepairTicks))
	}
	switch fight.Outcome {
	case combat.Won:
		return fmt.Sprintf("%s shot down a %s, for victory number %d. %s", name, enemy, fight.Record.Victories, cost)
	case combat.BrokenOff:
		return fmt.Sprintf("%s broke off its fight with a %s. %s", name, enemy, cost)
	default:
		return fmt.Sprintf("A %s shot down %s. A new interceptor costs $%d.", enemy, name, war.Interceptor.Price())
	}
}
