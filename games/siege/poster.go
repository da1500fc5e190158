package siege

import (
	"missile-command/games/siege/internal/autopilot"
	"missile-command/games/siege/internal/effects"
	"missile-command/games/siege/internal/rules"
	"missile-command/kit/medals"
	"missile-command/play"
	"missile-command/scene"
)

// The poster is a real moment: the autopilot's, some ticks into this saved night.
const (
	posterTicks = 900
	posterSave  = `{"seed": 1, "difficulty": "hard", "nights": 7, "endless": false,
		"score": 0, "multiplier": 1, "kills": 0, "bestChain": 0,
		"city": ["lit", "lit", "lit", "lit", "lit", "lit"],
		"upgrades": ["fork", "wingman", "mines", "lightning", "volatile", "warhead", "builders"]}`
)

type poster struct{ visuals *effects.Effects }

// Poster returns a still picture of a siege.
func Poster() scene.Drawable {
	battle, err := rules.Resume([]byte(posterSave), nil)
	if err != nil {
		panic(err) // the save is a constant, and a test draws it
	}
	pilot := autopilot.New(battle, autopilot.Human(), battle.Run.Seed)
	for range posterTicks {
		if event, ok := pilot.Next(); ok {
			battle.HandleEvent(event)
		}
		battle.Update(scene.Step)
	}
	battle.Update(0) // so that it stands still between ticks too
	visuals := newEffects(play.Setup{})
	visuals.Battle = battle
	return poster{visuals}
}

func (p poster) Draw(target scene.RenderTarget) {
	p.visuals.DrawScenery(target)
	p.visuals.DrawBattle(target)
}

// MedalsPage returns a picture of what the campaigns have earned.
func MedalsPage(record medals.Record) scene.Drawable {
	return effects.MedalsPage{Record: record}
}
