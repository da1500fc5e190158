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
		Medals: slices.Clone(c.Campaign.Medals),
		Run:    medals.Run{Score: c.Score, Night: c.Night().Number, Won: c.Won(), Battery: c.Battery().ID, Challenge: c.Challenge()},
	}
	if c.Won() {
		result.Medals = append(result.Medals, rules.WinMedal(c.Challenge()))
	}
	return result
}
