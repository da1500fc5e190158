package siege

import (
	"slices"

	"missile-command/games/siege/internal/effects"
	"missile-command/games/siege/internal/rules"
	"missile-command/kit/medals"
	"missile-command/scene"
)

// game is a battle with its effects drawn into it.
type game struct {
	*rules.Battle
	visuals *effects.Effects
}

func (g game) Draw(target scene.RenderTarget) {
	g.visuals.DrawBattle(target)
	g.visuals.DrawOverlay(target)
}

// campaign is a game that awards medals too.
type campaign struct{ game }

func (c campaign) SetRecord(record *medals.Record) {
	c.visuals.Record, c.visuals.ShowsLocks = record, true
}

func (c campaign) Result() medals.Result {
	result := medals.Result{
		Medals: slices.Clone(c.Run.Campaign.Medals),
		Run:    medals.Run{Score: c.Run.Score, Night: c.Night().Number, Won: c.Run.Won(), Battery: c.Run.BatteryKind().ID, Challenge: c.Run.Challenge()},
	}
	if c.Run.Won() {
		result.Medals = append(result.Medals, rules.WinMedal(c.Run.Challenge()))
	}
	return result
}
