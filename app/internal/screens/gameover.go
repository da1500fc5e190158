package screens

import (
	"missile-command/app/internal/run"
	"missile-command/kit/scores"
	"missile-command/kit/settings"
	"missile-command/menu"
	"missile-command/scene"
)

// GameOver returns the screen that shows how a game went, and the top five if placing is not nil.
func (g *Games) GameOver(ended *Playing, placing *scores.Placing) scene.Screen {
	var screen *menu.GameOver
	items := g.gameOverItems(ended, func() scene.Screen { return screen })
	screen = menu.Ending(g.Pages.frameOver(ended.View, endVeil), outcomeOf(ended.Run), placing, items...)
	screen.Back, screen.Settle = g.Pages.Home, ended.Run.Setup.Stage.Update
	screen.OfferName(g.Pages.Preferences.LastName, g.rememberName)
	return screen
}

func outcomeOf(ended *run.Run) menu.Outcome {
	switch {
	case ended.Mode == run.Replay && !ended.Game.Over():
		return menu.Outcome{Title: "End of the replay", Won: true}
	case ended.Outcome == nil:
		return menu.Outcome{Title: "Game Over"}
	}
	outcome := ended.Outcome()
	if ended.Mode == run.Practice {
		outcome.Lines = append(outcome.Lines, "This was a practice game, so no score is kept")
	}
	return outcome
}

// gameOverItems returns the choices after a game. Back is the screen that offers them.
func (g *Games) gameOverItems(ended *Playing, back func() scene.Screen) []menu.Item {
	home := g.Pages.homeItem()
	again := menu.Item{Label: "Play again", Choose: func() scene.Screen { return g.playAgain(ended) }}
	watch := menu.Item{Label: "Watch the replay", Choose: func() scene.Screen { return g.watch(ended, back()) }}
	save := menu.Item{Label: "Save the replay", Choose: func() scene.Screen {
		g.Store.SaveReplay(ended.Run.Recording())
		return back()
	}}
	switch {
	case ended.Run.Mode == run.Replay:
		return []menu.Item{home, watch}
	case ended.Run.Definition.EndsAtMenu || ended.Run.Mode == run.Autopilot:
		return []menu.Item{home, again, watch, save}
	default:
		return []menu.Item{again, watch, save, home}
	}
}

func (g *Games) rememberName(name string) {
	if name != g.Pages.Preferences.LastName && g.Store.Folder != "" {
		g.Pages.Preferences.Change(func(s *settings.Settings) { s.LastName = name })
	}
}
